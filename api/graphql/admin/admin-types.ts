import { Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { CHART_DAYS } from '../../domain/admin/dashboard.js';
import { enumOf } from '../../domain/enum-of.js';
import { ModelStatusType } from './model-types.js';

const CreditAction = enumOf('CreditAction', 'Which way credits move.', {
  ADD: 'Grant bonus credits.',
  DEDUCT: 'Take credits, down to zero at most.',
});

@InputType('AdjustCreditsInput', { description: "A change to a user's credits." })
export class AdjustCreditsInput {
  @Field(() => ID, { description: 'Whose.' })
  userId!: string;

  @Field(() => CreditAction, { description: 'Added credits are bonus credits. A deduction stops at zero.' })
  action!: keyof typeof CreditAction;

  @Field(() => Int, { description: 'How many, above 0.' })
  amount!: number;

  @Field(() => String, { nullable: true, description: 'Why; the user sees it in their ledger.' })
  reason?: string | null;
}

@InputType('SetPlanInput', { description: 'A plan given without payment.' })
export class SetPlanInput {
  @Field(() => ID, { description: 'To whom.' })
  userId!: string;

  @Field(() => String, { description: '`free`, `basic`, `pro` or `premium`.' })
  plan!: string;

  @Field(() => Int, { nullable: true, description: 'For how long; null for no end.' })
  months?: number | null;

  @Field(() => Boolean, { nullable: true, description: 'End when the running plan does, in place of `months`.' })
  keepsEnd?: boolean | null;
}

@ObjectType('DayFigures', { description: 'One day, by Korean time.' })
class DayFiguresType {
  @Field(() => String, { description: 'As YYYY-MM-DD.' })
  date!: string;

  @Field(() => Int, { description: 'AI and PRO Mastering jobs that did not fail or get cancelled.' })
  masterings!: number;

  @Field(() => Int, { description: 'Mixing jobs, likewise.' })
  mixings!: number;

  @Field(() => Int, { description: 'Visitors and accounts that spent a daily credit.' })
  freeUsers!: number;

  @Field(() => Int, { description: 'New accounts.' })
  signUps!: number;

  @Field(() => Float, { description: "That day's payments less their refunds, in won." })
  revenueKrw!: number;
}

@ObjectType('Health', { description: 'A real check of each part, made just now.' })
class HealthType {
  @Field(() => Boolean, { description: 'It answers.' })
  database!: boolean;

  @Field(() => Boolean, { description: 'Temporal answers, and a worker has asked it for work lately.' })
  workers!: boolean;

  @Field(() => Boolean, { description: 'A file could be written.' })
  storage!: boolean;
}

@ObjectType('Dashboard', { description: "The admins' figures." })
export class DashboardType {
  @Field(() => DayFiguresType, { description: 'Today so far.' })
  today!: DayFiguresType;

  @Field(() => [DayFiguresType], { description: `The last ${CHART_DAYS} days, ending with today.` })
  days!: DayFiguresType[];

  @Field(() => Int, { description: 'All accounts.' })
  totalUsers!: number;

  @Field(() => Float, { description: 'All credits ever granted, of every kind.' })
  totalCreditsIssued!: number;

  @Field(() => Int, { description: 'Jobs queued or running.' })
  activeJobs!: number;

  @Field(() => Int, { description: 'Tickets that wait for an answer.' })
  openTickets!: number;

  @Field(() => HealthType, { description: 'System status.' })
  health!: HealthType;

  @Field(() => ModelStatusType, { description: 'The separation model and its check.' })
  separationModel!: ModelStatusType;
}
