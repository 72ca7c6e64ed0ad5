import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  isolateHistory,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import {
  type ChangeSet,
  EditorSelection,
  EditorState,
  StateEffect,
  type Text,
} from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import type { Mark, ProgramLanguage } from "../program/program.ts";

export interface EditorProps {
  label: string;
  text: string;
  /** Read once. With none, plain text. */
  language?: ProgramLanguage;
  /** With none, it is read-only. */
  onChange?: (text: string) => void;
  mark?: Mark | null;
  /** Each increase takes the focus, and the cursor to the mark. */
  seek?: number;
  /** Read once. The next editor of this name can undo what was done in this one. */
  name?: string;
}

const fields = { history: historyField };
const histories = new Map<string | undefined, unknown>();

/** More characters than this at once were pasted. */
const keystroke = 2;

function insertedLength(changes: ChangeSet) {
  let length = 0;
  changes.iterChangedRanges((_from, _to, start, end) => (length += end - start));
  return length;
}

/** The word at the mark's column, or its whole line. */
function locate(doc: Text, { line, column, message }: Mark): Diagnostic {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  if (column === undefined) return { from, to, message, severity: "error" };
  // The core counts characters, and the editor UTF-16 units.
  const start = Array.from(text)
    .slice(0, column - 1)
    .join("").length;
  const length = text.slice(start).search(/[\s,;]|$/);
  return { from: from + start, to: from + start + length, message, severity: "error" };
}

const reveal = ({ from, to }: Diagnostic) =>
  EditorView.scrollIntoView(EditorSelection.range(to, from), { xMargin: 40, yMargin: 40 });

export function Editor(props: EditorProps) {
  const { label, text, language, onChange, mark, seek, name } = props;
  const say = useWords();
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const typing = useRef(false);
  const [view] = useState(() => {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      onChange ? [] : [EditorState.readOnly.of(true), EditorView.lineWrapping],
      EditorView.contentAttributes.of(() => ({
        "aria-label": latest.current.label,
        tabindex: "0",
      })),
      EditorView.updateListener.of(({ changes, docChanged, state, transactions }) => {
        setCanUndo(undoDepth(state) > 0);
        if (!docChanged) return;
        const fromOutside = transactions.some((change) => change.isUserEvent("outside"));
        typing.current = !fromOutside && insertedLength(changes) <= keystroke;
        if (fromOutside) return;
        shown.current = state.doc.toString();
        latest.current.onChange?.(shown.current);
      }),
    ];
    const before = histories.get(name);
    return new EditorView({
      state: before
        ? EditorState.fromJSON(before, { extensions }, fields)
        : EditorState.create({ doc: text, extensions }),
    });
  });
  const shown = useRef("");
  const [canUndo, setCanUndo] = useState(undoDepth(view.state) > 0);

  useLayoutEffect(() => {
    shown.current = view.state.doc.toString();
    host.current?.append(view.dom);
    view.requestMeasure();
    if (language) {
      void import("./syntax.ts").then(({ syntax }) =>
        view.dispatch({ effects: StateEffect.appendConfig.of(syntax(language)) }),
      );
    }
    return () => {
      if (name) histories.set(name, view.state.toJSON(fields));
      view.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    if (text === shown.current) return;
    shown.current = text;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: isolateHistory.of("full"),
      userEvent: "outside",
    });
  }, [text]);

  useLayoutEffect(() => {
    const place = mark && locate(view.state.doc, mark);
    view.dispatch(setDiagnostics(view.state, place ? [place] : []));
    // Not from under someone who is typing.
    if (place && !(view.hasFocus && typing.current)) view.dispatch({ effects: reveal(place) });
  }, [mark, label]);

  useLayoutEffect(() => {
    if (!seek) return;
    const place = locate(view.state.doc, mark ?? { line: 1, message: "" });
    view.dispatch({ selection: { anchor: place.to }, effects: reveal(place) });
    view.focus();
  }, [seek]);

  return (
    <div class={`editor ${language ? "code" : "data"}`}>
      <div ref={host} />
      {onChange && canUndo && (
        <button class="quiet" onClick={() => undo(view)}>
          {say("undo")}
        </button>
      )}
    </div>
  );
}
