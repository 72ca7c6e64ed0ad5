// A plugin that keeps clang-tidy out of system headers. It reports nothing from them, and yet they
// take nine tenths of its time.
#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

bool is_ours(const clang::Decl* declaration) {
  const clang::SourceManager& sources = declaration->getASTContext().getSourceManager();
  return !sources.isInSystemHeader(declaration->getLocation());
}

class Narrowing : public clang::ASTConsumer {
  bool shouldSkipFunctionBody(clang::Decl* function) override { return !is_ours(function); }

  void HandleTranslationUnit(clang::ASTContext& context) override {
    std::vector<clang::Decl*> ours;
    llvm::copy_if(context.getTranslationUnitDecl()->decls(), std::back_inserter(ours), is_ours);
    context.setTraversalScope(ours);
  }
};

class OwnCodeOnly : public clang::PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const clang::CompilerInstance&, const std::vector<std::string>&) override {
    return true;
  }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef) override {
    compiler.getFrontendOpts().SkipFunctionBodies = true;
    return std::make_unique<Narrowing>();
  }
};

const clang::FrontendPluginRegistry::Add<OwnCodeOnly> kRegistration("own-code-only", "");

}  // namespace
