import { ApolloClient, ApolloLink, InMemoryCache } from '@apollo/client';
import { parse } from 'graphql';
import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { preferNewestAnswer } from './newest-answer';

const COUNT = parse('query Count($of: String) { count(of: $of) }');
const ADD = parse('mutation Add { count }');

/** A client whose requests the test answers, by their place in line. */
function openClient() {
  const requests: Subject<ApolloLink.Result>[] = [];
  const server = new ApolloLink(() => (requests[requests.length] = new Subject()));
  const link = preferNewestAnswer.concat(server);
  const client = new ApolloClient({ cache: new InMemoryCache(), queryDeduplication: false, link });
  const answer = (place: number, count: number) => {
    requests.at(place).next({ data: { count } });
    requests.at(place).complete();
  };
  const ask = (of: string) => client.query({ query: COUNT, variables: { of } }).then(({ data }) => data.count);
  return { client, requests, answer, ask };
}

test("a waiting query takes a later copy's answer, and not that of another question", async () => {
  const { answer, ask } = openClient();
  const asked = [ask('songs'), ask('stems'), ask('songs')];
  answer(2, 5);
  answer(0, 4);
  answer(1, 9);
  expect(await Promise.all(asked)).toEqual([5, 9, 5]);
});

test('a waiting query is sent again after a mutation, but not for ever', async () => {
  const { client, requests, answer, ask } = openClient();
  const asked = ask('songs');
  for (let round = 0; round < 5; round++) {
    const added = client.mutate({ mutation: ADD });
    await expect.poll(() => requests.length).toBe(2 + round + Math.min(round, 2));
    answer(1 + round + Math.min(round, 2), 0);
    await added;
  }
  expect(requests).toHaveLength(1 + 5 + 2);
  answer(0, 1);
  answer(4, 2);
  expect(await asked).toBe(2);
});
