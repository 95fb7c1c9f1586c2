#include "input/legend/pars.hpp"

#include <map>

#include "input/documents/toml.hpp"
#include "input/text/lines.hpp"
#include "messages/packs.hpp"

namespace fewest::input {

std::vector<Par> read_pars(const Source& source) {
  std::vector<Par> pars;
  for (const TomlValue& levels : read_toml(source).parts) {
    if (levels.key == "version") continue;
    if (levels.key != "level") levels.refuse_field({"version", "level"});
    for (const TomlValue& table : levels.tables("[[level]]")) {
      Par& par = pars.emplace_back(Par{.place = table.place});
      std::string moves;
      const std::map<std::string_view, std::string*> fields{
          {"file", &par.file}, {"name", &par.level}, {"moves", &moves}, {"route", &par.route}};
      for (const TomlValue& field : table.parts) {
        if (!fields.contains(field.key)) field.refuse_field({"file", "name", "moves", "route"});
        *fields.at(field.key) = field.word();
      }
      par.moves = whole_number<std::uint64_t>(moves);
      if (par.file.empty() || (!par.moves && moves != "unsolvable")) table.fail(msg::bad_par(), {});
    }
  }
  return pars;
}

}  // namespace fewest::input
