// Drafts, format 1: plain text in localStorage, under "gabarito.1." and a key. Each has a key of its
// own, and every tab follows the others' writes, so no tab saves over work that it has not shown.
//
// What comes from elsewhere (a link, an example, a failing test) is a guest. It lies over the draft,
// in the tab's sessionStorage, until the student keeps it or drops it.
import { useLayoutEffect, useReducer } from "preact/hooks";

export const keyOf = {
  findings: "findings",
  input: (problem: string) => `${problem}.input`,
  language: (problem: string) => `${problem}.language`,
  source: (problem: string, language: string) => `${problem}.source.${language}`,
};

const prefix = "gabarito.1.";
// One huge input must not use up the room of every program.
const mostCharacters = 300_000;

type Trouble = "storageFull" | "draftTooLarge";

const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

/** A browser's storage, with memory behind it for what it will not take. */
class Shelf {
  readonly unsaved = new Map<string, { text: string; trouble: Trouble }>();

  // Where storage is turned off, merely naming it throws.
  constructor(private readonly storage: () => Storage) {}

  read(key: string) {
    try {
      return this.unsaved.get(key)?.text ?? this.storage().getItem(prefix + key);
    } catch {
      return null;
    }
  }

  write(key: string, text: string | null) {
    this.unsaved.delete(key);
    try {
      if (text === null) this.storage().removeItem(prefix + key);
      else if (text.length <= mostCharacters) this.storage().setItem(prefix + key, text);
      else this.unsaved.set(key, { text, trouble: "draftTooLarge" });
    } catch {
      if (text !== null) this.unsaved.set(key, { text, trouble: "storageFull" });
    }
    announce();
  }
}

const own = new Shelf(() => localStorage);
const guests = new Shelf(() => sessionStorage);
addEventListener("storage", announce);
addEventListener("pageshow", announce); // a page in the back-forward cache hears nothing

const shelfOf = (key: string) => (guests.read(key) === null ? own : guests);

export const isWritten = (key: string) => own.read(key) !== null;

// Edits to a guest are work that closing the tab would lose.
const editMark = (key: string) => `${key}.edited`;
const editedHere = new Set<string>();
addEventListener("beforeunload", (event) => {
  if (editedHere.size > 0 || own.unsaved.size > 0) event.preventDefault();
});

function markEdited(key: string, edited: boolean) {
  editedHere[edited ? "add" : "delete"](key);
  guests.write(editMark(key), edited ? "" : null);
}

function dismiss(key: string) {
  markEdited(key, false);
  guests.write(key, null);
}

export function write(key: string, text: string) {
  const shelf = shelfOf(key);
  shelf.write(key, text);
  if (shelf === guests) markEdited(key, true);
}

export function welcome(key: string, text: string) {
  markEdited(key, false);
  guests.write(key, text === own.read(key) ? null : text);
}

export type Draft = ReturnType<typeof useDraft>;

export function useDraft(key: string, otherwise: string) {
  const [, refresh] = useReducer<number, Event>((count) => count + 1, 0);
  useLayoutEffect(() => {
    changes.addEventListener("change", refresh);
    return () => changes.removeEventListener("change", refresh);
  }, []);

  const shelf = shelfOf(key);
  const stored = shelf.read(key);
  return {
    text: stored ?? otherwise,
    written: stored !== null,
    isGuest: shelf === guests,
    isEditedGuest: guests.read(editMark(key)) !== null,
    trouble: shelf.unsaved.get(key)?.trouble,
    write: (text: string) => write(key, text),
    dropGuest: () => dismiss(key),
    keepGuest: () => {
      own.write(key, stored);
      dismiss(key);
    },
  };
}
