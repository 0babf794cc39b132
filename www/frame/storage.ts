// The sittings kept in IndexedDB: a list for each lab, newest first, and a scenario for each sitting.

import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";

const EDITED_AT_ONE_PLACE = 20;
/** Enough for a few open tabs to come back to the preset or the link that each was showing. */
const UNEDITED_AT_ONE_PLACE = 5;

export interface Work {
  id: string;
  /** The page and the widget where it was done. */
  place: string;
  title: string;
  /** Tells apart sittings that began on the same preset. */
  finding?: string;
  time: number;
  /** False for what was merely opened, which must not push the student's own work off the list. */
  edited: boolean;
}

let store: UseStore | undefined;
const shelf = (): UseStore => (store ??= createStore("allot", "work"));

async function read<Value>(key: string): Promise<Value | undefined> {
  try {
    return await get<Value>(key, shelf());
  } catch {
    return undefined;
  }
}

export const listWork = async (lab: string): Promise<Work[]> => (await read<Work[]>(`list ${lab}`)) ?? [];

export const readWork = (id: string): Promise<string | undefined> => read(id);

/** Without `json`, only the entry in the list changes. One transaction, so that a full disk leaves the list and the scenarios as they were. */
export const writeWork = async (lab: string, work: Work, json?: string): Promise<unknown> =>
  shelf()("readwrite", async (records) => {
    if (json !== undefined) records.put(json, work.id);
    const list = (await promisifyRequest<Work[] | undefined>(records.get(`list ${lab}`))) ?? [];
    const others = list.filter(({ id }) => id !== work.id);
    const here = others.filter(({ place }) => place === work.place);
    const dropped = [
      ...here.filter(({ edited }) => edited).slice(EDITED_AT_ONE_PLACE),
      ...here.filter(({ edited }) => !edited).slice(UNEDITED_AT_ONE_PLACE),
    ];
    for (const { id } of dropped) records.delete(id);
    records.put([work, ...others.filter((other) => !dropped.includes(other))], `list ${lab}`);
    return promisifyRequest(records.transaction);
  });
