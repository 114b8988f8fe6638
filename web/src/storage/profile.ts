/** This browser's profile, and keeping the stored seats, decks and packs in step with it. */
import { create } from "zustand";
import { problemOf, replaceToken, whenServerAnswers } from "../api/http";
import { createProfile, sendSync } from "../api/profile";
import type { HoldingChange, HoldingInfo, ProfileInfo } from "../api/schema";
import { forgetProfileHoldings, heldChanges, offerOwnTokens, receive, type Unsynced, unsynced } from "./holdings";
import { hasOverflowed, readStored, writeStored } from "./local";

const MOST_CHANGES = 100;
/** A request may have 200,000 bytes, and a character may take three. */
const MOST_CHARACTERS = 60_000;
/** A little longer than the server takes to call a new profile settled. */
const SETTLING_MS = 11_000;
/** After this, pages show what the browser has, and do not wait for the server. */
const PATIENCE_MS = 3000;

/** Whose the stored lists are, and how far they have followed that profile's changes. */
interface Cursor {
  id: string;
  since: number;
}

export const useProfile = create(() => ({
  profile: null as ProfileInfo | null,
  isLoaded: false,
  /** Rises when the lists have changed from outside this page. */
  arrivals: 0,
  /** Rises when the profile is lost, so that pages drop what they hold of it. */
  losses: 0,
}));

function nextBatch(): Unsynced[] {
  let characters = 0;
  return unsynced()
    .slice(0, MOST_CHANGES)
    .filter(({ change }, index) => {
      characters += JSON.stringify(change).length;
      return index === 0 || characters <= MOST_CHARACTERS;
    });
}

let hasTimer = false;

function offerOnceSettled() {
  if (hasTimer) return;
  hasTimer = true;
  setTimeout(() => {
    offerOwnTokens();
    syncQuietly();
  }, SETTLING_MS);
}

function replaceTokens(sent: HoldingChange[], held: HoldingInfo[]) {
  for (const { kind, id, tokens } of sent) {
    const handles = held.find((each) => each.kind === kind && each.id === id)?.tokens ?? [];
    for (const [at, token] of tokens.entries()) if (handles[at]) replaceToken(token, handles[at]);
  }
}

async function exchange(): Promise<void> {
  let hasOfferedAgain = false;
  let cursor = readStored<Cursor>("profile");
  for (let goesOn = true; goesOn; ) {
    const batch = nextBatch();
    const changes = batch.map(({ change }) => change);
    const answer = await sendSync({ profile: cursor?.id ?? null, since: cursor?.since ?? 0, changes });
    const { profile, holdings, since, is_settled } = answer;
    const isAnother = profile?.id !== cursor?.id;
    if (isAnother) forgetProfileHoldings(false);
    // Only once, since a browser that refuses cookies gets another profile each time.
    if (isAnother && cursor && !hasOfferedAgain) {
      hasOfferedAgain = true;
      offerOwnTokens();
    }
    for (const each of batch) each.done();
    if (is_settled) replaceTokens(changes, holdings);
    const hasArrivals = holdings.filter((holding) => receive(holding, !is_settled)).length > 0;
    cursor = profile ? { id: profile.id, since } : undefined;
    // What localStorage had no room for must be fetched again by the next page.
    writeStored("profile", cursor && hasOverflowed() ? { ...cursor, since: 0 } : cursor);
    useProfile.setState((before) => ({
      profile,
      arrivals: before.arrivals + Number(hasArrivals || isAnother),
      losses: before.losses + Number(before.profile !== null && before.profile.id !== profile?.id),
    }));
    if (profile && !is_settled) offerOnceSettled();
    goesOn = answer.has_more || unsynced().length > 0;
  }
}

let last: Promise<unknown> = Promise.resolve();
let waiting: Promise<void> | undefined;

/** One at a time, so that no answer overtakes a change of cookie. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const turn = last.then(work);
  last = turn.catch(() => undefined);
  return turn;
}

/** Sends this browser's changes, and takes the profile's. Calls that have to wait share one exchange. */
export function syncProfile(): Promise<void> {
  waiting ??= inTurn(() => {
    waiting = undefined;
    return exchange();
  });
  return waiting;
}

/** For work that nobody asked for. If it fails, the marks stay for the next time. */
export const syncQuietly = (): Promise<void> =>
  syncProfile().catch((error) => void whenServerAnswers(problemOf(error), syncQuietly));

/** For what only a profile can do, such as a rated match. */
export function ensureProfile(): Promise<void> {
  return inTurn(async () => {
    if (useProfile.getState().profile) return;
    await createProfile();
    await exchange();
  });
}

/** Runs a request that takes this browser to another profile. */
export function switchProfile(request: () => Promise<unknown>): Promise<void> {
  return inTurn(async () => {
    await exchange();
    await request();
    await exchange();
  });
}

/** Runs a request that ends this browser's session, and leaves nothing of the profile behind. */
export function leaveProfile(request: () => Promise<unknown>): Promise<void> {
  return switchProfile(async () => {
    await request();
    forgetProfileHoldings(true);
  });
}

export function startSyncing(): void {
  const show = () => useProfile.setState({ isLoaded: true });
  offerOwnTokens();
  syncQuietly().then(show);
  setTimeout(show, PATIENCE_MS);
  heldChanges.addEventListener("change", syncQuietly);
  document.addEventListener("visibilitychange", () => document.hidden || syncQuietly());
}
