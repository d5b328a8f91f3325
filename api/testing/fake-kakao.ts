import { randomUUID } from 'node:crypto';
import express from 'express';
import { listenOnLoopback } from './loopback.js';

/** Kakao as its REST documentation describes it, on loopback. */
export async function startFakeKakao() {
  const keys = { KAKAO_CLIENT_ID: 'rest-key', KAKAO_CLIENT_SECRET: 'client-secret', KAKAO_ADMIN_KEY: 'admin-key' };
  const codes = new Map();
  const profiles = new Map();
  const kakao = {
    /** The profile of whoever logs in next, as JSON text, since an id does not fit a number. Null declines. */
    profile: '{"id":4000000001}',
    unlinked: [],
  };

  const routes = express().use(express.urlencoded());
  routes.get('/oauth/authorize', ({ query }, response) => {
    if (query.client_id !== keys.KAKAO_CLIENT_ID || query.response_type !== 'code')
      return response.status(400).send('KOE101');
    if (query.scope) return response.status(400).send('KOE205');
    const code = randomUUID();
    codes.set(code, { redirectUri: query.redirect_uri, profile: kakao.profile });
    const answer = kakao.profile ? { code } : { error: 'access_denied', error_description: 'User denied access' };
    return response.redirect(`${query.redirect_uri}?${new URLSearchParams({ ...answer, state: query.state })}`);
  });
  routes.post('/oauth/token', ({ body }, response) => {
    const refuse = (status, error, error_code) =>
      response.status(status).json({ error, error_description: error, error_code });
    const grant = codes.get(body.code);
    codes.delete(body.code);
    if (body.client_id !== keys.KAKAO_CLIENT_ID || body.client_secret !== keys.KAKAO_CLIENT_SECRET) {
      return refuse(401, 'invalid_client', 'KOE010');
    }
    if (!grant || body.grant_type !== 'authorization_code') return refuse(400, 'invalid_grant', 'KOE320');
    if (body.redirect_uri !== grant.redirectUri) return refuse(400, 'invalid_grant', 'KOE303');
    const token = randomUUID();
    profiles.set(`Bearer ${token}`, grant.profile);
    return response.json({
      token_type: 'bearer',
      access_token: token,
      expires_in: 21_599,
      refresh_token: randomUUID(),
    });
  });
  routes.get('/v2/user/me', ({ headers }, response) => {
    const profile = profiles.get(headers.authorization) ?? '{"code":-401,"msg":"this access token does not exist"}';
    return response
      .status(profile.includes('"code":-') ? 400 : 200)
      .type('json')
      .send(profile);
  });
  routes.post('/v1/user/unlink', ({ headers, body }, response) => {
    if (headers.authorization !== `KakaoAK ${keys.KAKAO_ADMIN_KEY}`) return response.status(401).json({ code: -401 });
    kakao.unlinked.push(body.target_id);
    return response.type('json').send(`{"id":${body.target_id}}`);
  });

  const { url, close } = await listenOnLoopback(routes);
  return Object.assign(kakao, { close, settings: { ...keys, KAKAO_AUTH_URL: url, KAKAO_API_URL: url } });
}
