const isUsable = (element: Element) =>
  element.isConnected && !element.matches(":disabled") && !element.closest("[hidden], [inert]");

/**
 * When the focused element goes or is disabled, a browser sends the keyboard back to the top of the
 * page. This gives the focus to what is left of the element's surroundings instead.
 */
export function keepFocus(root: HTMLElement) {
  let path: Element[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof Element);
  });
  new MutationObserver(() => {
    const [focused] = path;
    if (!focused || isUsable(focused)) return;
    if (![focused, document.body].some((element) => element === document.activeElement)) return;
    const heir = path.filter((element) => element instanceof HTMLElement).find(isUsable);
    heir?.setAttribute("tabindex", "-1");
    heir?.focus({ preventScroll: true });
  }).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "inert"],
  });
}
