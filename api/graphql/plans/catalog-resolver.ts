import { Ctx, Query, Resolver } from 'type-graphql';
import type { RequestContext } from '../../domain/context.js';
import { hasMail } from '../../domain/mail/outbox.js';
import { isPaymentOpen } from '../../domain/payments/toss.js';
import { TOOL_PRICES, type ToolId } from '../../domain/plans/job-kinds.js';
import * as tables from '../../domain/plans/plans.js';
import { nameOfModelInUse } from '../../domain/separation/model-status.js';
import { Access } from '../access.js';
import { Catalog } from './catalog-types.js';

@Resolver()
export class CatalogResolver {
  @Access('public')
  @Query(() => Catalog, { description: 'Prices and limits.' })
  async catalog(@Ctx() ctx: RequestContext): Promise<Catalog> {
    const { settings } = ctx.app;
    const separationModel = await nameOfModelInUse(ctx);
    const isWaived = (id: string): boolean => id === 'STEM_SEPARATION' && !separationModel;
    return {
      tools: Object.entries(TOOL_PRICES).map(([id, { credits }]) => ({
        id: id as ToolId,
        cost: isWaived(id) ? 0 : credits,
      })),
      plans: tables.PLAN_IDS.map((id) => ({ id, ...tables.PLANS[id] })),
      limits: {
        maxUploadMb: settings.ULLIM_MAX_UPLOAD_MB,
        maxAudioMinutes: settings.ULLIM_MAX_AUDIO_MINUTES,
        dailyCredits: tables.DAILY_CREDITS,
        freeRevisions: tables.FREE_REVISIONS,
        resultDays: tables.RESULT_DAYS,
        visitorResultHours: tables.VISITOR_RESULT_HOURS,
        referralCredits: tables.REFERRAL_CREDITS,
        bonusCreditMonths: tables.BONUS_CREDIT_MONTHS,
        refundDays: tables.REFUND_DAYS,
      },
      company: {
        name: settings.ULLIM_COMPANY_NAME,
        representative: settings.ULLIM_COMPANY_REPRESENTATIVE,
        registrationNumber: settings.ULLIM_COMPANY_REGISTRATION_NUMBER,
        address: settings.ULLIM_COMPANY_ADDRESS,
        email: settings.ULLIM_COMPANY_EMAIL,
        phone: settings.ULLIM_COMPANY_PHONE,
      },
      separationModel,
      hasEmailLogin: settings.ULLIM_EMAIL_LOGIN,
      hasMail: hasMail(settings),
      hasKakaoLogin: Boolean(settings.KAKAO_CLIENT_ID),
      hasPayment: isPaymentOpen(settings),
      hasAutoRenew: isPaymentOpen(settings) && settings.TOSS_BILLING,
    };
  }
}
