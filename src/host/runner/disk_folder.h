#pragma once

#include <optional>

#include "host/process/start.h"
#include "program/cache.h"
#include "program/toolchain.h"

namespace gabarito {

// A build folder on the disk. With a confinement, every tool is confined to it. With a cache, a
// tool that has already worked on the same files is not run again.
class DiskFolder : public BuildFolder {
 public:
  DiskFolder(const Program& program, const std::filesystem::path& path,
             std::optional<Confinement> confinement, Cache* cache = nullptr);

  void write(const std::string& name, std::string_view bytes) override;
  std::string read(const std::string& name) const override;
  Words list(const std::string& subfolder) const override;
  Outcome run(const Words& command) override;
  std::optional<std::string> shared(const Files& sources, const Words& command) override;
  void make_once(const Files& sources, const Words& command) override;
  void require_room() const override;

  // For a tool, or for a program that was built here.
  ProcessSetup setup_for(Words command);

 private:
  void make(const Files& sources, const Words& command);
  Outcome run_or_recall(const ProcessSetup& setup);
  std::string describe(const ProcessSetup& setup, const Files& files) const;
  Files contents() const;
  void lend_installation(ProcessSetup& setup);

  // It grows by each tool's installation, since a program may need its compiler's libraries.
  std::optional<Confinement> confinement_;
  Cache* cache_;
};

}  // namespace gabarito
