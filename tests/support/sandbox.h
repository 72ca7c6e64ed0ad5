#pragma once

#include "support/shell.h"

namespace gabarito::test {

// For tests that need a machine that can confine a program. Bubblewrap is asked, not gabarito, so
// that a fault of ours cannot pass for a skip.
class Confined : public Shell {
 protected:
  void SetUp() override {
    const Result tried = run("bwrap --unshare-all --ro-bind / / --proc /proc --dev /dev true");
    if (tried.status != 0) GTEST_SKIP() << "this machine cannot confine a program: " << tried.err;
  }
};

}  // namespace gabarito::test
