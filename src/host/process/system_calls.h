// What a confined process may ask of the kernel, by seccomp. Each filter lasts for good, and holds
// the processes that it starts too.
#pragma once

namespace gabarito {

// Leaves what it takes to compute, to use the files that Landlock allows, and to watch a program.
// So there is no network, and no way to truncate, chmod or chown a file by its name.
void allow_only_usual_calls();

// Then takes from a program those that only its supervisor needs. With `holds_signals` it can
// signal only itself, for a kernel that has no other way to keep its signals in.
void deny_supervisors_calls(bool holds_signals);

}  // namespace gabarito
