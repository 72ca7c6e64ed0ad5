#include "class/handout/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <cereal/external/base64.hpp>
#include <cstdlib>
#include <memory>

#include "class/handout/phrases.h"
#include "library/text/search.h"
#include "library/text/visible.h"
#include "library/text/wrap.h"
#include "problem/render/formula.h"

namespace gabarito {
namespace {

std::string taken(char* text) {
  const std::unique_ptr<char, decltype(&std::free)> owner(text, std::free);
  return text;
}

class Markdown {
 public:
  // `address_of` gives what a picture is to point to, or nothing to leave only its words.
  Markdown(const GivenStatement& statement, Language language,
           const std::function<std::string(const Entry&)>& address_of)
      : formulas(visible(statement.markdown.in(language))) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser_attach_syntax_extension(parser_.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser_.get(), formulas.markdown.data(), formulas.markdown.size());
    root_.reset(cmark_parser_finish(parser_.get()));

    for (cmark_node* node : nodes()) {
      const cmark_node_type type = cmark_node_get_type(node);
      if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
        keep_as_text(node, type == CMARK_NODE_HTML_BLOCK);
      } else if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK) {
        put_formulas_in(node, [](std::string_view typed) { return std::string(typed); });
        cmark_node_set_fence_info(node, "");
      } else if (type == CMARK_NODE_IMAGE) {
        place_picture(node, statement, address_of, language);
      } else if (type == CMARK_NODE_LINK) {
        const std::string address = cmark_node_get_url(node);
        const char* words = cmark_node_get_literal(cmark_node_first_child(node));
        unwrap(node, "", words != nullptr && address.ends_with(words) ? "" : " (" + address + ")");
      }
    }
  }

  cmark_node* root() const { return root_.get(); }
  cmark_llist* extensions() const { return cmark_parser_get_syntax_extensions(parser_.get()); }

  // Children come before their parents, so each may be replaced.
  std::vector<cmark_node*> nodes() const {
    std::vector<cmark_node*> all{root()};
    for (std::size_t i = 0; i < all.size(); ++i) {
      for (cmark_node* child = cmark_node_first_child(all[i]); child != nullptr;
           child = cmark_node_next(child))
        all.push_back(child);
    }
    return {all.rbegin(), all.rend()};
  }

  void put_formulas_in(cmark_node* node, const Formulas::Show& show) const {
    if (const char* text = cmark_node_get_literal(node))
      cmark_node_set_literal(node, formulas.put_back(text, show).c_str());
  }

  const Formulas formulas;

 private:
  static cmark_node* text_node(const std::string& text) {
    cmark_node* node = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(node, text.c_str());
    return node;
  }

  static void keep_as_text(cmark_node* node, bool is_block) {
    cmark_node* text = text_node(joined(split(cmark_node_get_literal(node), "\n"), " "));
    if (is_block) {
      cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
      cmark_node_append_child(paragraph, std::exchange(text, paragraph));
    }
    cmark_node_insert_before(node, text);
    cmark_node_free(node);
  }

  static void unwrap(cmark_node* node, const std::string& before, const std::string& after) {
    cmark_node_insert_before(node, text_node(before));
    while (cmark_node* child = cmark_node_first_child(node)) cmark_node_insert_before(node, child);
    cmark_node_insert_before(node, text_node(after));
    cmark_node_free(node);
  }

  // TeX lets a picture's name go without its extension.
  static void place_picture(cmark_node* node, const GivenStatement& statement,
                            const std::function<std::string(const Entry&)>& address_of,
                            Language language) {
    std::string path = replaced(cmark_node_get_url(node), "%20", " ");
    if (path.starts_with("./")) path.erase(0, 2);
    const auto image = std::ranges::find_if(statement.images, [&](const Entry& file) {
      return file.path == path || file.path.substr(0, file.path.rfind('.')) == path;
    });
    const std::string address = image == statement.images.end() ? "" : address_of(*image);
    if (address.empty())
      return unwrap(
          node,
          say::kPicture(path).in(language) + (cmark_node_first_child(node) == nullptr ? "" : ": "),
          "]");
    cmark_node_set_url(node, address.c_str());
    cmark_node_set_title(node, "");
  }

  std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser_{
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free};
  std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root_{nullptr, cmark_node_free};
};

std::string type_of(const Entry& image) {
  return lower_case(image.path.substr(image.path.rfind('.') + 1));
}

std::string as_data(const Entry& image) {
  constexpr std::uint64_t kLargest = 16 * kMegabyte;
  if (image.size > kLargest) return "";
  const std::string bytes = image.read();
  return formatted(
      "data:image/{};base64,{}",
      replaced(replaced(type_of(image), "jpg", "jpeg"), "svg", "svg+xml"),
      cereal::base64::encode(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()));
}

}  // namespace

std::string figure_name(const GivenStatement& statement, const Entry& image) {
  return formatted("figure-{}.{}", &image - statement.images.data() + 1, type_of(image));
}

std::string markdown_as_text(const GivenStatement& statement, const Style& style) {
  constexpr int kColumns = 80;
  const Markdown markdown(statement, style.language, [](const Entry& /*image*/) { return ""; });
  for (cmark_node* node : markdown.nodes()) markdown.put_formulas_in(node, Formulas::as_text);
  std::string text;
  for (cmark_node* block = cmark_node_first_child(markdown.root()); block != nullptr;
       block = cmark_node_next(block)) {
    const cmark_node_type type = cmark_node_get_type(block);
    std::string lines = type == CMARK_NODE_CODE_BLOCK
                            ? indent(cmark_node_get_literal(block))
                            : taken(cmark_render_plaintext(block, CMARK_OPT_DEFAULT, kColumns));
    lines = visible(lines.substr(0, lines.find_last_not_of('\n') + 1));  // &#27; is an escape too
    text += (type == CMARK_NODE_HEADING ? style.bold(lines) : lines) + "\n\n";
  }
  return text;
}

// No link or HTML is left for the unsafe option to let through, and SVG pictures need it.
std::string markdown_as_html(const GivenStatement& statement, Language language) {
  const Markdown markdown(statement, language, as_data);
  for (cmark_node* node : markdown.nodes()) {
    for (cmark_node* above = node; above != nullptr; above = cmark_node_parent(above)) {
      if (cmark_node_get_type(above) == CMARK_NODE_IMAGE)  // its words go into an attribute
        markdown.put_formulas_in(node, Formulas::as_text);
    }
  }
  const std::string html =
      taken(cmark_render_html(markdown.root(), CMARK_OPT_UNSAFE, markdown.extensions()));
  return markdown.formulas.put_back(html, Formulas::as_html);
}

std::string markdown_as_tex(const GivenStatement& statement, Language language) {
  const Markdown markdown(statement, language, [&](const Entry& image) {
    return is_one_of(type_of(image), "png jpg jpeg") ? figure_name(statement, image) : "";
  });
  for (cmark_node* node : markdown.nodes()) {
    if (cmark_node_get_type(node) == CMARK_NODE_HEADING) cmark_node_set_heading_level(node, 1);
    if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
      cmark_node_set_literal(node,
                             replaced(cmark_node_get_literal(node), "\\end{", "\\end {").c_str());
  }
  std::string tex =
      with_tex_symbols(taken(cmark_render_latex(markdown.root(), CMARK_OPT_DEFAULT, 0)));
  tex = replaced(replaced(tex, "\\section{", "\\section*{"), "\\protect\\includegraphics{",
                 "\\includegraphics[width=0.5\\textwidth]{");
  tex =
      replaced(replaced(tex, "\\begin{table}", "\\begin{center}"), "\\end{table}", "\\end{center}");
  return markdown.formulas.put_back(tex, Formulas::as_tex);
}

std::string markdown_as_plain_markdown(const GivenStatement& statement, Language language) {
  const Markdown markdown(statement, language,
                          [&](const Entry& image) { return figure_name(statement, image); });
  const std::string text = taken(cmark_render_commonmark(markdown.root(), CMARK_OPT_DEFAULT, 0));
  return markdown.formulas.put_back(
      text, [](std::string_view typed) { return replaced(typed, "<", "< "); });
}

}  // namespace gabarito
