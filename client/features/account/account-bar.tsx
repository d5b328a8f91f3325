import { Badge, Box, Button, Circle, HStack, IconButton, Image, Text } from '@chakra-ui/react';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { apollo, leaveAccount } from '../../api/apollo';
import { loginDialog } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { useViewer } from '../../api/viewer';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const LOG_OUT = graphql(`
  mutation LogOut {
    logOut
  }
`);

/** The header's balance, and its user or login button. */
export function AccountBar(): ReactNode {
  const t = useTexts(texts);
  const { user, credits } = useViewer();
  if (credits === undefined) return null;
  return (
    <HStack gap={{ base: '1', sm: '2', md: '3' }} me={{ sm: '1' }} minWidth={{ sm: '0' }}>
      <HStack asChild borderRadius="full" focusVisibleRing="outside">
        <Link to={user ? '/mypage/credit' : '/plan'}>
          <Badge size="md" borderRadius="full" px="2.5">
            {t('credits', { count: credits })}
          </Badge>
        </Link>
      </HStack>
      {user ? (
        <Box hideBelow="sm" minWidth="0">
          <SignedInUser />
        </Box>
      ) : (
        <Button
          size="sm"
          px={{ base: '1.5', sm: '3.5' }}
          variant={{ base: 'ghost', sm: 'outline' }}
          colorPalette="gray"
          onClick={() => loginDialog('logIn')}
        >
          {t('logIn')}
        </Button>
      )}
    </HStack>
  );
}

export function SignedInUser(): ReactNode {
  const t = useTexts(texts);
  const { user } = useViewer();
  // This browser forgets the token even where the server cannot be told.
  const [logOut, isLoggingOut] = useAction(() => apollo.mutate({ mutation: LOG_OUT }).finally(() => leaveAccount()));
  if (!user) return null;
  return (
    <HStack fontSize="sm" fontWeight="medium">
      <Circle size="7" bg="bg.emphasized" fontSize="xs" overflow="hidden" aria-hidden>
        {user.profileImage ? <Image src={user.profileImage} alt="" boxSize="full" /> : [...user.nickname][0]}
      </Circle>
      <Text maxWidth="24" truncate>
        {user.nickname}
      </Text>
      <IconButton
        size="sm"
        variant="ghost"
        colorPalette="gray"
        aria-label={t('logOut')}
        title={t('logOut')}
        loading={isLoggingOut}
        onClick={() => logOut()}
      >
        <LogOut />
      </IconButton>
    </HStack>
  );
}
