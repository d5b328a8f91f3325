import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import {
  confirmEmail,
  requestPasswordReset,
  resendConfirmation,
  resetPassword,
} from '../../domain/accounts/email-links.js';
import type { RequestContext } from '../../domain/context.js';
import { MailNotice } from '../../domain/mail/outbox.js';
import { mustConfirmEmail, setMailNotice } from '../../domain/mail/preferences.js';
import type { Login } from '../../domain/users/sessions.js';
import { User } from '../../domain/users/user.js';
import { Access } from '../access.js';
import { done } from '../done.js';
import { LoginType } from './account-types.js';

const TokenArg = (): ReturnType<typeof Arg> =>
  Arg('token', () => String, { description: "What follows the `#` of the mail's link." });

@Resolver(() => User)
export class MailResolver {
  @Access('public')
  @Mutation(() => Boolean, {
    description: 'Mails a link to choose a new password. It is true whether or not the address has an account.',
  })
  requestPasswordReset(
    @Ctx() ctx: RequestContext,
    @Arg('email', () => String, { description: 'The login address.' }) email: string,
  ): Promise<boolean> {
    return done(requestPasswordReset(ctx, email));
  }

  @Access('public')
  @Mutation(() => LoginType, { description: 'Sets a new password, ends every other login and token, and logs in.' })
  resetPassword(
    @Ctx() ctx: RequestContext,
    @TokenArg() token: string,
    @Arg('newPassword', () => String, { description: 'At least 8 characters.' }) newPassword: string,
  ): Promise<Login> {
    return resetPassword(ctx, token, newPassword);
  }

  @Access('public')
  @Mutation(() => Boolean, { description: "Confirms an account's address." })
  confirmEmail(@Ctx() ctx: RequestContext, @TokenArg() token: string): Promise<boolean> {
    return done(confirmEmail(ctx, token));
  }

  @Access('user')
  @Mutation(() => Boolean, { description: 'Mails the link that confirms the address again.' })
  resendConfirmation(@Ctx() ctx: RequestContext): Promise<boolean> {
    return done(resendConfirmation(ctx));
  }

  @Access('user')
  @Mutation(() => User, { description: 'Turns one kind of mail on or off.' })
  setMailNotice(
    @Ctx() ctx: RequestContext,
    @Arg('notice', () => MailNotice, { description: 'Which.' }) notice: MailNotice,
    @Arg('isOn', () => Boolean, { description: 'Whether it is sent.' }) isOn: boolean,
  ): Promise<User> {
    return setMailNotice(ctx, notice, isOn);
  }

  @FieldResolver(() => Boolean, {
    description: 'Until its address is confirmed, it gets no bonus credits and no notices.',
  })
  mustConfirmEmail(@Ctx() ctx: RequestContext, @Root() user: User): boolean {
    return mustConfirmEmail(user, ctx.app.settings);
  }

  @FieldResolver(() => [MailNotice], { description: 'The kinds of mail that it has not turned off.' })
  mailNotices(@Root() { mutedMail }: User): MailNotice[] {
    return Object.values(MailNotice).filter((notice) => !mutedMail.includes(notice));
  }
}
