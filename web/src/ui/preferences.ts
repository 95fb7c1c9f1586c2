// The language and the theme: the system's, until the user chooses. They are the reader's own, so
// they are kept in the browser and never in a link.
import { setLanguage, words } from "../words/language";
import { onClick } from "./dom";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** A browser may refuse storage to a file on disk; a choice then lasts until the page is closed. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function followPreferences(onChange: () => void): void {
  const chosen = {
    language: withStorage((storage) => storage.getItem("fewest.language")),
    theme: withStorage((storage) => storage.getItem("fewest.theme")),
  };
  const isKorean = () => /^ko\b/.test(chosen.language ?? navigator.language);
  const isDark = () => (chosen.theme ? chosen.theme === "dark" : systemIsDark.matches);

  const apply = () => {
    setLanguage(isKorean() ? "ko" : "en");
    document.title = words().title;
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    onChange();
  };
  const choose = (what: keyof typeof chosen, value: string) => {
    chosen[what] = value;
    withStorage((storage) => storage.setItem(`fewest.${what}`, value));
    apply();
  };

  onClick("#language", () => choose("language", isKorean() ? "en" : "ko"));
  onClick("#theme", () => choose("theme", isDark() ? "light" : "dark"));
  systemIsDark.addEventListener("change", apply);
  apply();
}
