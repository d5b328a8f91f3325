import { ApolloLink } from '@apollo/client';
import { filter, map, type Observable, race, startWith, Subject, switchMap, take, tap } from 'rxjs';

/** Bounded, so that a stream of autosaves cannot keep a slow query from ever ending. */
const MOST_RESENDS = 2;

interface Answer {
  question: string;
  /** Which request it answers, counted as they were sent. */
  order: number;
  result: ApolloLink.Result;
}

type Results = Observable<ApolloLink.Result>;

const answers = new Subject<Answer>();
const mutated = new Subject<void>();
let sentCount = 0;

const announce = (results: Results, question: string, order: number): Results =>
  results.pipe(tap((result) => result.errors ?? answers.next({ question, order, result })));

function ask(results: Results, question: string): Results {
  const order = ++sentCount;
  const newer = answers.pipe(
    filter((answer) => answer.question === question && answer.order > order),
    map(({ result }) => result),
  );
  return race(announce(results, question, order), newer);
}

/**
 * Answers can cross on the way, and the cache keeps whichever comes last. So a query that is still waiting is sent
 * again once a mutation has answered. It also takes the answer to a later copy of itself, or the push of a
 * subscription that names it as `answersQuery` in its context.
 */
export const preferNewestAnswer = new ApolloLink((operation, forward) => {
  const { operationType, operationName, variables } = operation;
  if (operationType === 'mutation') return forward(operation).pipe(tap(() => mutated.next()));
  const { answersQuery } = operation.getContext();
  const question = JSON.stringify([answersQuery ?? operationName, variables]);
  if (operationType === 'subscription')
    return answersQuery ? announce(forward(operation), question, Infinity) : forward(operation);
  return mutated.pipe(
    take(MOST_RESENDS),
    startWith(undefined),
    switchMap(() => ask(forward(operation), question)),
    take(1),
  );
});
