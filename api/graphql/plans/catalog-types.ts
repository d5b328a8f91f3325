import { Field, Float, Int, ObjectType } from 'type-graphql';
import { enumOf, meaningsOf } from '../../domain/enum-of.js';
import { TOOL_PRICES, type ToolId } from '../../domain/plans/job-kinds.js';

const ToolIdEnum = enumOf('ToolId', 'Something that credits buy.', meaningsOf(TOOL_PRICES));

@ObjectType('Tool', { description: 'A tool and its price.' })
export class Tool {
  @Field(() => ToolIdEnum, { description: 'Which tool.' })
  id!: ToolId;

  @Field(() => Int, { description: 'Credits a job.' })
  cost!: number;
}

@ObjectType('Plan', { description: 'A plan and its prices.' })
export class Plan {
  @Field(() => String, { description: '`free`, `basic`, `pro` or `premium`.' })
  id!: string;

  @Field(() => Int, { description: 'Won a month.' })
  monthlyPriceKrw!: number;

  @Field(() => Int, { description: 'Won a year.' })
  yearlyPriceKrw!: number;

  @Field(() => Int, { description: 'Credits each month, which expire with it.' })
  monthlyCredits!: number;
}

@ObjectType('Limits', { description: "This install's limits and allowances." })
export class Limits {
  @Field(() => Float, { description: 'The largest file, in units of 2²⁰ bytes.' })
  maxUploadMb!: number;

  @Field(() => Float, { description: 'The longest file.' })
  maxAudioMinutes!: number;

  @Field(() => Int, { description: 'Credits a day for visitors and free accounts.' })
  dailyCredits!: number;

  @Field(() => Int, { description: 'Free revisions of each result.' })
  freeRevisions!: number;

  @Field(() => Int, { description: "How long an account's results are kept." })
  resultDays!: number;

  @Field(() => Int, { description: "How long a visitor's results are kept." })
  visitorResultHours!: number;

  @Field(() => Int, { description: 'Credits for each side of a referral.' })
  referralCredits!: number;

  @Field(() => Int, { description: 'How long bonus credits last.' })
  bonusCreditMonths!: number;

  @Field(() => Int, { description: 'How long after a payment it can be refunded.' })
  refundDays!: number;
}

@ObjectType('Company', { description: 'The operator, as far as the settings name them.' })
export class Company {
  @Field(() => String, { nullable: true, description: 'Its name.' })
  name?: string;

  @Field(() => String, { nullable: true, description: 'Its representative.' })
  representative?: string;

  @Field(() => String, { nullable: true, description: 'Its business registration number.' })
  registrationNumber?: string;

  @Field(() => String, { nullable: true, description: 'Its address.' })
  address?: string;

  @Field(() => String, { nullable: true, description: 'Its email.' })
  email?: string;

  @Field(() => String, { nullable: true, description: 'Its phone number.' })
  phone?: string;
}

@ObjectType('Catalog', {
  description: 'Prices, limits and what this install offers, from the tables that the server uses.',
})
export class Catalog {
  @Field(() => [Tool], { description: 'What each tool costs.' })
  tools!: Tool[];

  @Field(() => [Plan], { description: 'The plans, cheapest first.' })
  plans!: Plan[];

  @Field(() => Limits, { description: 'Limits and allowances.' })
  limits!: Limits;

  @Field(() => Company, { description: 'The operator.' })
  company!: Company;

  @Field(() => Boolean, { description: 'Email sign-up and login are on.' })
  hasEmailLogin!: boolean;

  @Field(() => Boolean, { description: 'The studio sends mail, so a forgotten password can be reset.' })
  hasMail!: boolean;

  @Field(() => Boolean, { description: 'Kakao login is set up.' })
  hasKakaoLogin!: boolean;

  @Field(() => Boolean, { description: 'Plans can be bought.' })
  hasPayment!: boolean;

  @Field(() => Boolean, { description: 'A plan can renew by a stored card.' })
  hasAutoRenew!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'The model that separates stems; null where signal processing does.',
  })
  separationModel!: string | null;
}
