import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface OpenProps {
  label: string;
  folder?: boolean;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function OpenButton({ label, folder, multiple, onFiles }: OpenProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const choose = () => {
    chooser.current?.toggleAttribute("webkitdirectory", !!folder);
    chooser.current?.click();
  };
  return (
    <>
      <button onClick={choose}>{label}</button>
      <input
        ref={chooser}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          const [first, ...rest] = currentTarget.files ?? [];
          if (first) onFiles([first, ...rest]);
          currentTarget.value = ""; // so that the same file can be opened again
        }}
      />
    </>
  );
}

interface DropProps {
  class: string;
  "aria-label"?: string;
  onDrop: (dropped: DataTransfer) => void;
  children: ComponentChildren;
}

/** Takes a dropped file before an editor inside it does, which would assume UTF-8. */
export function DropZone({ onDrop, ...props }: DropProps) {
  return (
    <section
      {...props}
      onDragOver={(event) => event.preventDefault()}
      onDropCapture={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        event.stopPropagation();
        onDrop(event.dataTransfer);
      }}
    />
  );
}

export function save(name: string, content: string | Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // a browser may read it later
}
