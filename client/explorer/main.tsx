import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import { createClient } from 'graphql-ws';
import { createRoot } from 'react-dom/client';
import { connectionParams, credentialHeaders } from '../api/credentials';

const FIRST_QUERY = `{
  viewer {
    credits
    user {
      nickname
    }
  }
}
`;

/** From the headers pane. It replaces this browser's login, on the socket too. */
let typedAuthorization: string | null = null;

const transport = createTransport({
  url: '/graphql',
  headers: credentialHeaders(),
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: createClient({
    url: `${location.origin.replace('http', 'ws')}/graphql`,
    connectionParams: () => ({
      ...connectionParams(),
      ...(typedAuthorization && { authorization: typedAuthorization }),
    }),
  }),
});

const { send } = transport;
transport.send = (request) => {
  typedAuthorization = new Headers(request.headers).get('authorization');
  return send(request);
};

createRoot(document.getElementById('root')!).render(
  <GraphiQL transport={transport} brand="울림 API" defaultQuery={FIRST_QUERY} />,
);
