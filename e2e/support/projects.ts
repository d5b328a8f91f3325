import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface ApiUser {
  email: string;
  token: string;
  call(query: string, variables?: object): Promise<any>; // eslint-disable-line @typescript-eslint/no-explicit-any
  upload(file: { name: string; buffer: Uint8Array }): Promise<string>;
}

/** As an operator would, which takes seconds. A test uses `setPlan`. */
export async function grantPlan(email: string, plan: string, dataDir: string, role = 'user') {
  const env = { ...process.env, DATABASE_URL: '', ULLIM_DATA_DIR: dataDir };
  await promisify(execFile)(
    process.execPath,
    ['bin/ullim.js', 'admin', 'grant', email, '--plan', plan, '--role', role],
    { env },
  );
}

export function connect(origin: string, headers: Record<string, string>): Pick<ApiUser, 'call' | 'upload'> {
  const post = async (body: string | FormData, more = {}) => {
    const response = await fetch(`${origin}/graphql`, {
      method: 'POST',
      headers: { ...headers, 'apollo-require-preflight': 'true', ...more },
      body,
    });
    const { data, errors } = await response.json();
    if (errors) throw new Error(JSON.stringify(errors));
    return Object.values(data)[0] as Record<string, string>;
  };
  return {
    call: (query, variables) => post(JSON.stringify({ query, variables }), { 'content-type': 'application/json' }),
    async upload({ name, buffer }) {
      const form = new FormData();
      form.set(
        'operations',
        JSON.stringify({ query: 'mutation($f: Upload!) { uploadAudio(file: $f) { id } }', variables: { f: null } }),
      );
      form.set('map', '{"0":["variables.f"]}');
      form.set('0', new Blob([buffer as Uint8Array<ArrayBuffer>]), name);
      return (await post(form)).id;
    },
  };
}

/** An account that is driven through the API, for what a test or benchmark only needs to be there. */
export async function createUser(
  origin: string,
  headers: Record<string, string> = {},
  nickname = 'Editor',
): Promise<ApiUser> {
  const input = { email: `${crypto.randomUUID()}@example.com`, password: 'correct horse', nickname };
  const { token } = await connect(origin, headers).call(
    'mutation($input: SignUpInput!) { signUp(input: $input) { token } }',
    { input },
  );
  return { email: input.email, token, ...connect(origin, { ...headers, authorization: `Bearer ${token}` }) };
}

const CLIP_FIELDS = /^(audioId|gainDb|.*Seconds)$/;

/** A track may give its one clip's fields as its own, and then needs only its `audioId`. */
export async function createProject(
  user: ApiUser,
  tracks: object[],
  { master = {}, ...fields }: { master?: object } = {},
): Promise<string> {
  const { id } = await user.call('mutation { createProject(input: { title: "새벽" }) { id } }');
  const edits = tracks.map((track, index) => {
    const clip = Object.fromEntries(Object.entries(track).filter(([key]) => CLIP_FIELDS.test(key)));
    const clips = 'audioId' in track ? [{ id: `c${index}`, ...clip }] : [];
    return [{ op: 'add', path: ['tracks'], entry: { id: `t${index}`, name: `트랙 ${index + 1}`, clips, ...track } }];
  });
  const setting = (path: string[], values: object) =>
    Object.entries(values).flatMap(([key, value]): object[] =>
      Array.isArray(value)
        ? value.map((entry) => ({ op: 'add', path: [...path, key], entry }))
        : [{ op: 'set', path: [...path, key], value }],
    );
  await editProject(user, id, [...edits.flat(), ...setting([], fields), ...setting(['master'], master)]);
  return id;
}

export async function editProject(user: ApiUser, id: string, operations: object[]) {
  const { refusals } = await user.call(
    'mutation($input: EditsInput!) { editProject(input: $input) { refusals { code details } } }',
    {
      input: { id, edits: [{ id: crypto.randomUUID(), operations }] },
    },
  );
  if (refusals.length) throw new Error(JSON.stringify(refusals));
}

/** Waits until the server has made an audio's compressed copy. */
export async function awaitCompactCopy(user: ApiUser, audioId: string) {
  const { compactUrl } = await user.call(`{ audio(id: "${audioId}") { compactUrl } }`);
  while ((await fetch(compactUrl, { method: 'HEAD' })).status === 202)
    await new Promise((resolve) => setTimeout(resolve, 500));
}
