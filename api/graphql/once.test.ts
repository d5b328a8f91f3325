import { getNamedType, isInputObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { completeJob } from '../domain/jobs/lifecycle.js';
import { createArrangement } from '../../audio/core/mixer/arrangement.js';
import { picture } from '../../audio/testing/tags.js';
import { noise } from '../testing/audio.js';
import { openShop } from '../testing/shop.js';
import { schema } from './schema.js';

const { studio } = await openShop();
const song = noise({ seconds: 2 });

/** Sent again, each of these sets what is already set, is refused, or has a key of another name. */
const CREATE_NOTHING_TWICE = `
  addListeningVersion cancelJob cancelRenewal changePassword claimFirstAdmin confirmBilling confirmEmail
  confirmPayment deleteAccount deleteCoupon deleteListeningLink deleteMix deleteNotice deletePreset deleteProject
  deleteProjectVersion deleteSong editMix editProject finishKakaoLogin importPreset likePreset logIn logOut markTicketRead
  refundPayment refundPaymentAsAdmin removeListeningComment renameSong replaceCard requestPasswordReset resendConfirmation
  resetPassword resolveListeningComment revokeApiToken revokeListeningLink saveMix saveProject scheduleRenewal
  setMailNotice setNickname setTags setTicketStatus signUp startKakaoLogin takeHandOff unlockListening unsharePreset
  updateListeningLink updatePreset viewNotice`
  .trim()
  .split(/\s+/);

const mutations = Object.values(schema.getMutationType().getFields());
const hasKeyArgument = ({ args }) => args.some(({ name }) => name === 'idempotencyKey');
const hasKeyInInput = ({ args }) =>
  args.some(({ type }) => isInputObjectType(getNamedType(type)) && getNamedType(type).getFields().idempotencyKey);

test('every mutation takes an idempotency key, or is known to need none', () => {
  const keyless = mutations.filter((field) => !hasKeyArgument(field) && !hasKeyInInput(field));
  expect(keyless.map(({ name }) => name).sort()).toEqual(CREATE_NOTHING_TWICE);
});

async function contentOfDatabase() {
  const tables = await studio.sql(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'rate_windows'`,
  );
  return Promise.all(tables.map(({ tablename }) => studio.sql(`SELECT * FROM ${tablename} AS row ORDER BY row::text`)));
}

test('each that takes one as an argument gives its first answer again, and changes nothing', async () => {
  const [user, other] = [await studio.user({ role: 'admin', credits: 9 }), await studio.user()];
  const make = async (field) => (await user.call(`mutation { ${field} { id } }`)).id;
  const audioId = await user.upload(song);
  const chain = 'fxChain: [{ type: "EQ" }]';
  const notice = 'input: { title: "a", content: "b" }';
  await make(`setUserPlan(input: { userId: "${user.id}", plan: "pro" })`);
  await make('createCoupon(input: { code: "GIFT", creditBonus: 1 })');
  const jobId = await make(`startMixingChain(input: { stems: [{ audioId: "${audioId}" }] })`);
  await completeJob(studio.ctx, jobId, {
    outputId: audioId,
    report: { mix: { bpm: 90, arrangement: createArrangement() } },
  });
  const ticket = `id: "${await make('createTicket(input: { subject: "a", content: "b" })')}"`;
  const preset = `id: "${await make(`sharePreset(input: { name: "a", category: "tones", ${chain} })`)}"`;
  const link = `input: { jobIds: ["${jobId}"] }`;
  const { token } = await user.call(`mutation { createListeningLink(${link}) { token } }`);
  const calls = {
    addDemoSong: '',
    addListeningComment: `token: "${token}", input: { name: "a", text: "b" }`,
    addTrack: `input: { projectId: "${await make('createProject(input: { title: "a" })')}", audioId: "${audioId}" }`,
    adjustCredits: `input: { userId: "${other.id}", action: ADD, amount: 50 }`,
    answerTicket: `${ticket}, message: "a"`,
    applyPreset: `${preset}, target: { mixId: "${await make(`createMix(input: { title: "a", audioId: "${audioId}" })`)}" }`,
    copyPreset: preset,
    duplicateProject: `id: "${await make('createProject(input: { title: "b" })')}"`,
    keepProjectVersion: `input: { name: "a", projectId: "${await make('createProject(input: { title: "c" })')}" }`,
    countPresetUse: preset,
    createApiToken: 'name: "a"',
    createCoupon: 'input: { code: "MORE", creditBonus: 1 }',
    createListeningLink: link,
    createMix: `input: { title: "a", audioId: "${audioId}" }`,
    createNotice: notice,
    createOrder: 'input: { plan: "basic", period: MONTHLY }',
    createProject: 'input: { title: "a" }',
    createTicket: 'input: { subject: "a", content: "b" }',
    downloadPreset: preset,
    moderatePreset: `${preset}, isArtistPick: true`,
    openInEditor: `jobId: "${jobId}"`,
    redeemCoupon: 'code: "GIFT"',
    redeemReferral: `code: "${(await other.call('{ me { referralCode } }')).referralCode}"`,
    replyToTicket: `${ticket}, message: "a"`,
    savePreset: `input: { name: "a", ${chain} }`,
    setUserPlan: `input: { userId: "${other.id}", plan: "pro" }`,
    setUserRole: `userId: "${other.id}", role: "admin"`,
    sharePreset: `input: { name: "a", category: "tones", ${chain} }`,
    updateNotice: `id: "${await make(`createNotice(${notice})`)}", ${notice}`,
    uploadAudio: 'file: $file',
    uploadCoverPicture: 'file: $file',
  };
  const keyed = mutations.filter(hasKeyArgument);
  expect(keyed.map(({ name }) => name).sort()).toEqual(Object.keys(calls).sort());

  for (const { name, type, extensions } of keyed) {
    const selection = { String: '', Checkout: '{ payment { id createdAt } }' }[getNamedType(type).name] ?? '{ id }';
    const field = `{ ${name}(${calls[name]} idempotencyKey: "one") ${selection} }`;
    const send = () =>
      name.startsWith('upload')
        ? user.sendFile(`mutation ($file: Upload!) ${field}`, name === 'uploadAudio' ? song : picture(), 'a')
        : user.call(`mutation ${field}`);
    const answers = await Promise.all(Array.from({ length: extensions.once.isUnguarded ? 1 : 5 }, send));
    const before = await contentOfDatabase();
    answers.push(await send());
    expect(new Set(answers.map((answer) => JSON.stringify(answer))).size, name).toBe(1);
    expect(await contentOfDatabase(), name).toEqual(before);
  }
  expect(await other.credits()).toBe(2 + 50 + 5 + 150);
});

test("the header is a key for any mutation, jobs too, and one caller's key is not another's", async () => {
  const [user, other] = [await studio.user(), await studio.user()];
  const send = async (caller, query) => {
    const headers = { ...caller.headers, 'content-type': 'application/json', 'idempotency-key': 'same' };
    const response = await fetch(`${studio.origin}/graphql`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query }),
    });
    return (await response.json()).data;
  };
  const ticket = 'createTicket(input: { subject: "a", content: "b" }) { id }';
  const query = `mutation { a: ${ticket} b: ${ticket} c: startAiMastering(input: { audioId: "${await user.upload(song)}", genre: "pop" }) { id } }`;
  const first = await send(user, query);
  expect(await send(user, query)).toEqual(first);
  expect(first.a).not.toEqual(first.b);
  expect((await send(other, `mutation { a: ${ticket} }`)).a).not.toEqual(first.a);
});
