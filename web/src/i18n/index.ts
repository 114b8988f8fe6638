import i18next from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";
import type { Text } from "../api/schema";
import { setting } from "../storage/settings";
import { en } from "./en";
import { ko } from "./ko";

export type Language = keyof Text;
export const LANGUAGES = ["en", "ko"] as const;

/** Each game adds its own namespace to this interface, from its own folder. */
export interface Namespaces {
  shell: typeof en;
}

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "shell";
    resources: Namespaces;
  }
}

function browserLanguage(): Language {
  const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter((language) => tag.startsWith(language)));
  return spoken[0] ?? "en";
}

export const useLanguage = setting("language", LANGUAGES, browserLanguage());

i18next.use(initReactI18next).init({
  lng: useLanguage.getState(),
  fallbackLng: "en",
  defaultNS: "shell",
  resources: { en: { shell: en }, ko: { shell: ko } },
  // React escapes what it draws.
  interpolation: { escapeValue: false },
});

function applyLanguage(language: Language) {
  document.documentElement.lang = language;
  i18next.changeLanguage(language);
}
applyLanguage(useLanguage.getState());
useLanguage.subscribe(applyLanguage);

export function addStrings<N extends keyof Namespaces>(namespace: N, strings: Record<Language, Namespaces[N]>): void {
  for (const language of LANGUAGES) i18next.addResourceBundle(language, namespace, strings[language]);
}

/** Picks the reader's language out of what the server sends in both. */
export function useLocal(): <T>(both: Record<Language, T>) => T {
  const language = useLanguage();
  return (both) => both[language];
}

export const LEVELS = ["random", "easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** A bot's level in the reader's language. A level from a plugin keeps its own name. */
export function useLevelName(): (level: string) => string {
  const { t } = useTranslation();
  return (level) => {
    const known = LEVELS.find((name) => name === level);
    return known ? t(`level.${known}`) : level;
  };
}

/** Dates in the reader's language, from seconds since 1970. */
export function useDates() {
  const language = useLanguage();
  const format = (style: Intl.DateTimeFormatOptions) => (seconds: number) =>
    new Date(1000 * seconds).toLocaleString(language, style);
  return { day: format({ dateStyle: "long" }), moment: format({ dateStyle: "medium", timeStyle: "short" }) };
}
