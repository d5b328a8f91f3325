import { ApolloLink, CombinedGraphQLErrors } from '@apollo/client';
import { catchError, of, repeat, tap, throwError, timer } from 'rxjs';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/**
 * The server ends a subscription on any error, even a passing one such as a logout. The error is passed on as a
 * result, and the subscription starts again, less often while it keeps being refused.
 */
export const resubscribe = new ApolloLink((operation, forward) => {
  let refusals = 0;
  return forward(operation).pipe(
    catchError((error: unknown) =>
      CombinedGraphQLErrors.is(error) ? of<ApolloLink.Result>({ errors: error.errors }) : throwError(() => error),
    ),
    tap(({ errors }) => (refusals = errors ? refusals + 1 : 0)),
    repeat({ delay: () => timer(Math.min(FIRST_WAIT_MS * 2 ** refusals, LONGEST_WAIT_MS)) }),
  );
});
