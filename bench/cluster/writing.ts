// Edits and comments that are on their way when a process is killed.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Customer } from './customer.js';

const TABS = 2;
/** Within a project's markers and a link's comments. */
const MOST_PER_TAB = 40;
/** One in so many goes to both APIs at once, as when an answer is late and its sender tries again. */
const SENT_TWICE_EVERY = 3;
const PATIENCE_MS = 120_000;

const EDIT = 'mutation ($input: EditsInput!) { editProject(input: $input) { changes { revision } } }';
const COMMENT = `mutation ($token: String!, $input: ListeningCommentInput!) {
  addListeningComment(token: $token, input: $input) { id } }`;

export type WritingCounts = Record<'sent' | 'lost' | 'doubled' | 'unseen', number>;

/** Something that is written to. Each write has a name, which it leaves in what is stored. */
interface Desk {
  write(name: string): Promise<unknown>;
  readNames(): Promise<string[]>;
  /** Gives the names that a subscriber is told of, until `isLast` accepts them. */
  follow(isLast: (names: string[]) => boolean): Promise<unknown>;
}

async function projectDesk(author: Customer): Promise<Desk> {
  const id = await author.create('createProject', { title: '함께 쓰는 프로젝트' });
  const { revision } = await author.call<{ revision: number }>(`{ project(id: "${id}") { revision } }`);
  return {
    write(name) {
      const operations = [{ op: 'add', path: ['markers'], entry: { id: name, name, seconds: 1 } }];
      return author.call(EDIT, { input: { id, edits: [{ id: name, operations }] } });
    },
    async readNames() {
      type Stored = { revision: number; document: { markers: { name: string }[] } };
      const stored = await author.call<Stored>(`{ project(id: "${id}") { revision document } }`);
      const names = stored.document.markers.map(({ name }) => name);
      // An edit that was applied twice leaves one marker, but takes two revisions.
      return [...names, ...names.slice(0, Math.max(0, stored.revision - revision - names.length))];
    },
    follow(isLast) {
      const seen = new Set<string>();
      return author.follow<{ edits: { id: string }[] }>(
        `subscription { projectEdited(id: "${id}", sinceRevision: ${revision}) { edits { id } } }`,
        ({ edits }) => (edits.forEach((edit) => seen.add(edit.id)), isLast([...seen])),
      );
    },
  };
}

let addressCount = 0;

async function linkDesk(author: Customer, listener: Customer, jobId: string): Promise<Desk> {
  const { token } = await author.call<{ token: string }>(
    `mutation { createListeningLink(input: { jobIds: ["${jobId}"] }) { token } }`,
  );
  type Heard = { comments: { text: string }[] };
  const selection = `(token: "${token}") { comments { text } }`;
  const textsOf = ({ comments }: Heard): string[] => comments.map(({ text }) => text);
  return {
    write(text) {
      // Each from an address of its own, since one address may comment only so often.
      const address = `10.1.${(++addressCount >> 8) & 255}.${addressCount & 255}`;
      const headers = { 'idempotency-key': `${token}-${text}`, 'x-forwarded-for': address };
      return listener.call(COMMENT, { token, input: { name: '청취자', text } }, headers);
    },
    readNames: async () => textsOf(await author.call<Heard>(`{ listening${selection} }`)),
    follow: (isLast) =>
      author.follow<Heard>(`subscription { listeningUpdated${selection} }`, (heard) => isLast(textsOf(heard))),
  };
}

/** Resolves once the first write is answered, with the function that ends the writing and checks it. */
async function writeAt(desk: Desk): Promise<() => Promise<WritingCounts>> {
  const sent: string[] = [];
  const lastName = 'last';
  let isEnding = false;
  let seen: string[] = [];
  const following = desk.follow((names) => (seen = names).includes(lastName)).catch(console.error);
  async function send(name = randomUUID().slice(0, 13)): Promise<void> {
    const copies = sent.push(name) % SENT_TWICE_EVERY ? 1 : 2;
    await Promise.all(Array.from({ length: copies }, () => desk.write(name))).catch(console.error);
  }
  await send();
  const tabs = Array.from({ length: TABS }, async () => {
    for (let count = 0; count < MOST_PER_TAB && !isEnding; count++) await send();
  });
  return async () => {
    isEnding = true;
    await Promise.all(tabs);
    await send(lastName);
    await Promise.race([following, sleep(PATIENCE_MS, undefined, { ref: false })]);
    const stored = await desk.readNames();
    return {
      sent: sent.length,
      lost: sent.filter((name) => !stored.includes(name)).length,
      doubled: stored.length - new Set(stored).size,
      unseen: sent.filter((name) => !seen.includes(name)).length,
    };
  };
}

export type Writing = Record<'edits' | 'comments', WritingCounts>;

/** Edits a new project, and comments on a new link to the author's result, without a pause until it is told to end. */
export async function startWriting(
  author: Customer,
  listener: Customer,
  jobId: string,
): Promise<() => Promise<Writing>> {
  const desks = await Promise.all([projectDesk(author), linkDesk(author, listener, jobId)]);
  const ends = await Promise.all(desks.map(writeAt));
  return async () => {
    const [edits, comments] = await Promise.all(ends.map((end) => end()));
    return { edits, comments };
  };
}

export function totalOf(writings: Writing[]): Writing {
  const total = (what: keyof Writing): WritingCounts => {
    const sum = (count: keyof WritingCounts): number => writings.reduce((all, one) => all + one[what][count], 0);
    return { sent: sum('sent'), lost: sum('lost'), doubled: sum('doubled'), unseen: sum('unseen') };
  };
  return { edits: total('edits'), comments: total('comments') };
}
