import { createChainItem, EFFECT_TYPES } from '../../audio/core/effects/parameters.js';
import { NO_MODEL, reportModelStatus } from '../../api/domain/separation/model-status.js';
import { generate } from '../../api/testing/audio.js';
import { picture } from '../../audio/testing/tags.js';
import { editProject, mutate } from './kept.js';

/** Two notes of a piano, as a format 0 file. */
const MIDI = Buffer.from('4d546864000000060000000100604d54726b0000001400903c6460803c00009040646080400000ff2f00', 'hex');

export const PASSWORD = 'correct horse';
export const sound = (seed) => generate(`anoisesrc=d=1.5:c=pink:a=0.3:r=22050:seed=${seed}`, 'mp3', ['-b:a', '32k']);

/** Uses everything that stores a row, jobs aside, through the API. */
export async function populate(studio, toss) {
  const admin = await studio.user({
    email: 'admin@example.com',
    password: PASSWORD,
    nickname: '관리자',
    role: 'admin',
  });
  const member = await studio.user({ email: 'member@example.com', password: PASSWORD, nickname: '회원' });
  const leaver = await studio.user({ email: 'leaver@example.com' });
  await studio.sql('UPDATE users SET is_email_unconfirmed = false');
  const apiToken = await member.call('mutation { createApiToken(name: "스크립트") }');

  const coupon = { code: 'WELCOME', type: 'SECRET', creditBonus: 7, discountRate: 0, expiresDays: 30 };
  await mutate(admin, 'createCoupon', coupon);
  await member.call('mutation { redeemCoupon(code: "WELCOME") { id } }');
  await leaver.call('mutation { redeemCoupon(code: "WELCOME") { id } }');
  await leaver.call('mutation { deleteAccount }');
  const order = { plan: 'pro', period: 'MONTHLY', autoRenew: true };
  const { customerKey, payment } = await mutate(member, 'createOrder', order, 'customerKey payment { id }');
  await mutate(member, 'confirmBilling', { orderId: payment.id, ...toss.registerCard(customerKey) });

  await mutate(admin, 'createNotice', { title: '공지', content: '첫 줄\n"둘째" 줄', tags: ['점검'] });
  const ticket = await mutate(member, 'createTicket', {
    category: 'BUG',
    subject: '문의',
    content: "소리가 '안' 나요",
  });
  await admin.call(`mutation { answerTicket(id: "${ticket.id}", message: "확인했습니다") { id } }`);

  await reportModelStatus(studio.ctx, { ...NO_MODEL, state: 'FETCH_FAILED' });

  const fxChain = EFFECT_TYPES.map((type) => createChainItem(type, type));
  await mutate(member, 'savePreset', { name: '내 프리셋', fxChain: fxChain.slice(0, 2) });
  const listing = { name: '모든 이펙트', description: '하나씩', category: 'vocals', tags: ['보컬'], fxChain };
  const preset = await mutate(member, 'sharePreset', listing);
  await admin.call(`mutation { likePreset(id: "${preset.id}") { id } }`);
  const presetFile = await admin.call(`mutation { downloadPreset(id: "${preset.id}") }`);

  const [audioId, referenceId] = [await member.upload(sound(1), '노래.mp3'), await member.upload(sound(2), '참고.mp3')];
  await fetch((await member.call(`{ audio(id: "${audioId}") { playbackUrl } }`)).playbackUrl, { method: 'HEAD' });
  const mix = await mutate(member, 'createMix', { title: '믹스', audioId, fxChain: fxChain.slice(0, 2) });
  const project = await mutate(member, 'createProject', { title: '프로젝트', bpm: 96 });
  const track = await mutate(member, 'addTrack', { projectId: project.id, audioId });
  await mutate(member, 'addTrack', { projectId: project.id, audioId: await member.upload(MIDI, '피아노.mid') });
  const target = `{ projectId: "${project.id}", trackId: "${track.id}" }`;
  await member.call(`mutation { applyPreset(id: "${preset.id}", target: ${target}) { id } }`);
  await editProject(member, project.id, { markers: [{ id: 'chorus', seconds: 0.5, name: '후렴' }] });
  const version = await mutate(member, 'keepProjectVersion', { projectId: project.id, name: '첫 판' });
  await member.call(`mutation { renameSong(id: "${audioId}", title: "새벽") { id } }`);

  const ids = { audioId, referenceId, mixId: mix.id, projectId: project.id, presetId: preset.id, ticketId: ticket.id };
  return { admin, member, apiToken, presetFile, ids: { ...ids, versionId: version.id } };
}

/** Uses everything that stores a row about a result. Returns the token of its listening link. */
export async function followUp(studio, member, jobIds) {
  const uploading = 'mutation ($file: Upload!) { uploadCoverPicture(file: $file) { id } }';
  const cover = await member.sendFile(uploading, picture(), '커버.jpg');
  const tagging = 'mutation ($id: ID!, $tags: TagsInput!) { setTags(jobId: $id, tags: $tags) { id } }';
  await member.call(tagging, { id: jobIds.AI_MASTERING, tags: { title: '새벽', artist: '회원', coverId: cover.id } });
  const opening = `jobId: "${jobIds.MIXING_CHAIN}", withMastering: true, idempotencyKey: "opening"`;
  await member.call(`mutation { openInEditor(${opening}) { id } }`);

  const link = { jobIds: [jobIds.ALBUM], title: '들어 보세요', allowsDownload: true };
  const { token } = await mutate(member, 'createListeningLink', link, 'token');
  const comment = '{ name: "손님", text: "여기가 좋아요", startSeconds: 0.2, endSeconds: 0.8 }';
  await studio.visitor().call(`mutation { addListeningComment(token: "${token}", input: ${comment}) { id } }`);
  return token;
}
