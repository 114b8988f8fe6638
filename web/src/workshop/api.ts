import { call } from "../api/http";
import type {
  CardForm,
  CardProof,
  CardQuestion,
  CellQuestion,
  CompletionQuestion,
  KeywordProof,
  KeywordQuestion,
  StagedCard,
  TextAdvice,
  TextCompletion,
} from "../api/schema";

const ROOT = "/client/workshop";

export const packPage = (id: string, card?: number) => `/workshop/${id}${card ? `?card=${card + 1}` : ""}`;

export const showForm = (game: string) => call<CardForm>(`${ROOT}/forms/${encodeURIComponent(game)}`, null);
export const listEmblems = () => call<string[]>(`${ROOT}/emblems`, null);
export const checkCard = (question: CardQuestion) => call<CardProof>(`${ROOT}/proof`, null, question);
export const adviseOn = (question: CellQuestion) => call<TextAdvice>(`${ROOT}/advice`, null, question);
export const checkKeywords = (question: KeywordQuestion) => call<KeywordProof[]>(`${ROOT}/keywords`, null, question);
export const stageCard = (pack: string, row: number) =>
  call<StagedCard>(`/client/saved-packs/${encodeURIComponent(pack)}/stage`, null, { row });
export const completeText = (question: CompletionQuestion) =>
  call<TextCompletion[]>(`${ROOT}/completions`, null, question);
