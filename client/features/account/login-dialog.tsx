import { Button, chakra, HStack, Link, Separator, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { apollo, setToken } from '../../api/apollo';
import { useCatalog } from '../../api/catalog';
import { describeError, loginDialog } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Modal } from '../../controls/modal';
import { TextField } from '../../controls/fields/text-field';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { ForgotPassword } from './forgot-password';
import { KakaoButton } from './kakao-button';
import { mailTexts } from './mail-texts';
import { texts } from './texts';

const LOG_IN = graphql(`
  mutation LogIn($input: LogInInput!) {
    login: logIn(input: $input) {
      token
      user {
        nickname
      }
    }
  }
`);

const SIGN_UP = graphql(`
  mutation SignUp($input: SignUpInput!) {
    login: signUp(input: $input) {
      token
      user {
        nickname
      }
    }
  }
`);

type Mode = 'logIn' | 'signUp';

/** A dialog and not a page, so that the files and settings behind it stay. Open it with `loginDialog('logIn')`. */
export default function LoginDialog({ mode, onClose }: { mode: Mode; onClose: () => void }): ReactNode {
  const t = useTexts(texts);
  const { hasEmailLogin = true, hasKakaoLogin = false } = useCatalog() ?? {};
  const [forgetter, setForgetter] = useState<{ email: string }>();
  if (forgetter) {
    return (
      <Modal isOpen onClose={onClose} title={mailTexts.t('resetTitle')} size="xs">
        <ForgotPassword email={forgetter.email} onBack={() => setForgetter(undefined)} />
      </Modal>
    );
  }
  return (
    <Modal isOpen onClose={onClose} title={t(mode)} size="xs">
      <Stack gap="4">
        <Text color="fg.muted">{t(hasEmailLogin || hasKakaoLogin ? `${mode}.lead` : 'noLogin')}</Text>
        {hasKakaoLogin && <KakaoButton />}
        {hasKakaoLogin && hasEmailLogin && (
          <HStack color="fg.subtle" fontSize="xs">
            <Separator flex="1" />
            {t('or')}
            <Separator flex="1" />
          </HStack>
        )}
        {hasEmailLogin && <EmailForm mode={mode} onForgot={(email) => setForgetter({ email })} />}
        {(mode === 'signUp' || hasKakaoLogin) && (
          <Text fontSize="xs" color="fg.subtle" textAlign="center">
            {t('consent')}
            <br />
            <Link href="/guide/terms" target="_blank" color="inherit" variant="underline">
              {t('terms')}
            </Link>
            {' · '}
            <Link href="/guide/policy" target="_blank" color="inherit" variant="underline">
              {t('privacy')}
            </Link>
          </Text>
        )}
      </Stack>
    </Modal>
  );
}

function EmailForm({ mode, onForgot }: { mode: Mode; onForgot: (email: string) => void }): ReactNode {
  const t = useTexts(texts);
  const hasMail = useCatalog()?.hasMail;
  const [failure, setFailure] = useState<{ mode: Mode; error: unknown }>();
  const isSignUp = mode === 'signUp';
  const otherMode = isSignUp ? 'logIn' : 'signUp';

  const [send, isSending] = useAction(
    async ({ email, password, nickname }: Record<string, string>) => {
      const { data } = await (isSignUp
        ? apollo.mutate({ mutation: SIGN_UP, variables: { input: { email, password, nickname } } })
        : apollo.mutate({ mutation: LOG_IN, variables: { input: { email, password } } }));
      await setToken(data!.login.token);
      loginDialog(null);
      toaster.success({ title: t('welcome', data!.login.user), duration: 3000 });
      if (isSignUp && hasMail) toaster.info({ title: mailTexts.t('sentConfirmation') });
    },
    (error) => setFailure({ mode, error }),
  );
  // The form's own submit, unlike a key handler, waits for a Hangul syllable to finish composing.
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    send(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  };

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="4">
        <TextField label={t('email')} name="email" type="email" autoComplete="email" required data-autofocus />
        <TextField
          label={t('password')}
          hint={isSignUp ? t('passwordHint') : undefined}
          name="password"
          type="password"
          autoComplete={isSignUp ? 'new-password' : 'current-password'}
          required
        />
        {!isSignUp && (
          <Link asChild alignSelf="end" mt="-2" fontSize="sm" color="fg.muted">
            <chakra.button
              type="button"
              onClick={({ currentTarget }) => onForgot(String(new FormData(currentTarget.form!).get('email')))}
            >
              {mailTexts.t('forgot')}
            </chakra.button>
          </Link>
        )}
        {isSignUp && <TextField label={t('nickname')} name="nickname" autoComplete="nickname" required />}
        {failure?.mode === mode && (
          <Text role="alert" color="fg.error">
            {describeError(failure.error)}
          </Text>
        )}
        <Button type="submit" mt="1" loading={isSending}>
          {t(mode)}
        </Button>
        <Text textAlign="center" color="fg.muted">
          {t(`${mode}.other`)}{' '}
          <Link asChild fontWeight="semibold">
            <chakra.button type="button" onClick={() => loginDialog(otherMode)}>
              {t(otherMode)}
            </chakra.button>
          </Link>
        </Text>
      </Stack>
    </form>
  );
}
