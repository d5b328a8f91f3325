import { Arg, Ctx, Field, Mutation, ObjectType, Resolver } from 'type-graphql';
import { kakaoLoginUrl, logInWithKakao } from '../../domain/accounts/kakao-login.js';
import type { RequestContext } from '../../domain/context.js';
import { Access } from '../access.js';
import { LoginType } from './account-types.js';

@ObjectType('KakaoLogin', { description: 'A session started through Kakao.' })
class KakaoLogin extends LoginType {
  @Field(() => String, { description: 'The page that the user left.' })
  returnTo!: string;
}

@Resolver()
export class KakaoResolver {
  @Access('public')
  @Mutation(() => String, { description: 'The address at Kakao to send this browser to.' })
  startKakaoLogin(
    @Ctx() ctx: RequestContext,
    @Arg('returnTo', () => String, { defaultValue: '/', description: 'The path on this site to come back to.' })
    returnTo: string,
  ): string {
    return kakaoLoginUrl(ctx, returnTo);
  }

  @Access('public')
  @Mutation(() => KakaoLogin, { description: 'Logs in with what Kakao sent back, in the browser that set out.' })
  finishKakaoLogin(
    @Ctx() ctx: RequestContext,
    @Arg('code', () => String, { description: 'From the address that Kakao returned to.' }) code: string,
    @Arg('state', () => String, { description: 'From the same address.' }) state: string,
  ): Promise<KakaoLogin> {
    return logInWithKakao(ctx, code, state);
  }
}
