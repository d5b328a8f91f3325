import './shell/first-page';
import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css';
import { ApolloProvider } from '@apollo/client/react';
import { ChakraProvider } from '@chakra-ui/react';
import { ThemeProvider } from 'next-themes';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { apollo } from './api/apollo';
import { router } from './shell/routes';
import { theme } from './shell/theme';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ApolloProvider client={apollo}>
      <ChakraProvider value={theme}>
        {/* Its inline script is for server rendering; marked as data, neither React nor the policy objects to it. */}
        <ThemeProvider attribute="class" disableTransitionOnChange scriptProps={{ type: 'application/json' }}>
          {/* In a transition, a sent form would stay a moment with its button on again, and could be sent twice. */}
          <RouterProvider router={router} useTransitions={false} />
        </ThemeProvider>
      </ChakraProvider>
    </ApolloProvider>
  </StrictMode>,
);
