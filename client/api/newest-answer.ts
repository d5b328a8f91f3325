import { ApolloLink } from '@apollo/client';
import { filter, map, race, Subject, take, tap } from 'rxjs';

interface Answer {
  question: string;
  /** Which request it answers, counted as they were sent. */
  order: number;
  result: ApolloLink.Result;
}

const answers = new Subject<Answer>();
let sentCount = 0;

/**
 * Answers can cross on the way, and the cache keeps whichever comes last. So a query that is still waiting takes the
 * answer to a later copy of itself, or the push of a subscription that names it as `answersQuery` in its context.
 */
export const preferNewestAnswer = new ApolloLink((operation, forward) => {
  const isQuery = operation.operationType === 'query';
  const name = isQuery ? operation.operationName : (operation.getContext().answersQuery as string | undefined);
  if (!name) return forward(operation);
  const question = JSON.stringify([name, operation.variables]);
  const order = isQuery ? ++sentCount : Infinity;
  const own = forward(operation).pipe(tap((result) => result.errors ?? answers.next({ question, order, result })));
  if (!isQuery) return own;
  const newer = answers.pipe(
    filter((answer) => answer.question === question && answer.order > order),
    take(1),
    map(({ result }) => result),
  );
  return race(own, newer);
});
