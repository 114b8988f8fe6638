import { useEffect, useState } from "react";

const SHOWN_MS = 7000;

/** True for a while after `key` has changed, or until the returned function is called. Its first value is no news. */
export function useNews(key: number | undefined): [isNews: boolean, dismiss: () => void] {
  const [past, setPast] = useState(key);
  const isNews = key !== undefined && key !== past;
  useEffect(() => {
    if (!isNews) return;
    const timer = setTimeout(() => setPast(key), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isNews, key]);
  return [isNews, () => setPast(key)];
}
