// Files and folders, from the pickers or dropped anywhere on the page.
import type { Files } from "../solver/protocol";
import { find } from "../ui/dom";
import { showNotice } from "../ui/notice";
import { words } from "../words/language";

/** Every call copies the files into the solver. */
const mostBytes = 64 << 20;

/** The endings of levels and of what they refer to. Under any other name, a level is small. */
const known =
  /(^[^.]*|\.(tm[xj]|ts[xj]|t[xj]|xml|json|world|ldtkl?|tiled-project|toml|xsb|sok|slc|te?xt|[ct]sv|in|map|maze|level|lvl|grid|[mc]?jsx?|ts|java|cs|[ch](pp|xx)?|cc|py|gd|rb|lua))$/i;
const mostUnknownBytes = 256 << 10;

type Picked = [path: string, file: File];

function isPassedOver(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

/** Of a folder, pictures, sounds and programs are not read. */
function isWanted([path, { name, size, type }]: Picked): boolean {
  if (!path.includes("/")) return true;
  if (path.split("/").slice(1).some(isPassedOver)) return false;
  return (
    known.test(name) || (size <= mostUnknownBytes && !/^(image|audio|video|font)\//.test(type))
  );
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<Picked> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    yield [entry.fullPath.slice(1), file];
    return;
  }
  // A reader gives a long folder in batches, and then an empty one.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const inner of batch) if (!isPassedOver(inner.name)) yield* filesUnder(inner);
  }
}

async function dropped({ items }: DataTransfer): Promise<Picked[]> {
  // The items can be read only before the first wait.
  const tops = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const picked: Picked[] = [];
  for (const { entry, file } of tops) {
    if (entry?.isDirectory) for await (const one of filesUnder(entry)) picked.push(one);
    else if (file) picked.push([file.name, file]);
  }
  return picked;
}

async function load(
  picking: Promise<Picked[]> | Picked[],
  open: (files: Files) => Promise<void>,
): Promise<void> {
  const files: Files = {};
  let bytes = 0;
  try {
    const picked = await picking;
    if (picked.length === 0) return;
    picked.sort(([one], [other]) => (one < other ? -1 : 1));
    for (const [path, file] of picked.filter(isWanted)) {
      if ((bytes += file.size) > mostBytes) {
        showNotice(() => words().filesTooLarge(path));
        return;
      }
      files[`/${path}`] = new Uint8Array(await file.arrayBuffer());
    }
  } catch {
    showNotice(() => words().labels.filesUnreadable);
    return;
  }
  await open(files);
}

export function acceptFiles(open: (files: Files) => Promise<void>): void {
  for (const kind of ["file", "folder"]) {
    const picker = find(`#${kind}`, HTMLInputElement);
    for (const button of document.querySelectorAll(`.open-${kind}`))
      button.addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      const picked = [...(picker.files ?? [])].map((file): Picked => [
        file.webkitRelativePath || file.name,
        file,
      ]);
      void load(picked, open).then(() => (picker.value = ""));
    });
  }
  for (const type of ["dragover", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") void load(dropped(event.dataTransfer), open);
    });
  }
}
