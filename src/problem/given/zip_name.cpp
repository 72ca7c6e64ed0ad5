#include "problem/given/zip_name.h"

#include <utf8.h>

#include <iterator>
#include <string_view>

namespace gabarito {

// Windows writes names in its DOS code page, which in Brazil is 850. The accented letters of 437
// are at the same places.
std::string name_in_zip(const std::string& name) {
  constexpr std::u16string_view kUpperHalf =
      u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
      u"áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
      u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀"
      u"ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
  if (utf8::is_valid(name.begin(), name.end())) return name;
  std::string text;
  for (const unsigned char byte : name) {
    utf8::append(byte < 128 ? byte : kUpperHalf[byte - 128], std::back_inserter(text));
  }
  return text;
}

}  // namespace gabarito
