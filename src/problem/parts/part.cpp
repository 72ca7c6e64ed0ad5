#include "problem/parts/part.h"

#include "languages/list.h"
#include "library/input/whole_text.h"
#include "library/text/search.h"
#include "problem/parts/calls.h"
#include "program/excerpt.h"

namespace gabarito {

Part part_of(const std::string& path, const std::string& bytes) {
  Program program{.language = language_of(path),
                  .file_name = plain_name(path),
                  .source = bytes,
                  .memory = kPartLimits.memory,
                  .purpose = Purpose::kPart};
  const bool is_binary = bytes.starts_with("\177ELF");
  if (!is_binary) program.source = replaced(as_utf8(bytes), "\r\n", "\n");
  if (program.language == nullptr && (is_binary || program.source.starts_with("#!")))
    program.language = &executable_language();
  return {path, std::move(program)};
}

void Parts::note_if_foreign(const std::string& path) {
  if (is_one_of(path.substr(path.rfind('.') + 1), "cs go hs kt pas php pl rb rs scala sh ts"))
    foreign.push_back(path);
}

Job FileNames::job_for(std::string text) const {
  Job job;
  (input.empty() ? job.input : job.files[input]) = std::move(text);
  if (!output.empty()) job.wanted.push_back(output);
  return job;
}

void FileNames::take_output(Outcome& outcome) const {
  if (output.empty()) return;
  const auto file = outcome.files.find(output);
  outcome.out = file == outcome.files.end() ? "" : std::move(file->second);
}

}  // namespace gabarito
