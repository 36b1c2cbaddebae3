// The parts of Debian's KaTeX and CodeMirror 5 that the site uses. Both load as globals.

declare const katex: {
  render(tex: string, into: HTMLElement, options: { displayMode: boolean; strict: boolean; maxSize: number }): void;
};

interface CodeMirrorView {
  getValue(): string;
  setValue(text: string): void;
  setOption(name: string, value: unknown): void;
  somethingSelected(): boolean;
  execCommand(name: string): void;
  on(event: "focus", handler: () => void): void;
  on(event: "change", handler: (view: CodeMirrorView, change: { origin?: string }) => void): void;
}

declare const CodeMirror: {
  (place: (view: HTMLElement) => void, options: Record<string, unknown>): CodeMirrorView;
  fromTextArea(field: HTMLTextAreaElement, options: Record<string, unknown>): CodeMirrorView;
  findModeByName(name: string): { mode: string; mime: string } | undefined;
  findModeByExtension(extension: string): { mode: string; mime: string } | undefined;
  readonly Pass: unknown;
};
