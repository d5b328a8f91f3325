import { Button, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits';
import { CodedError } from '../../api/read-error';
import { useViewer } from '../../api/viewer';
import { SelectField } from '../../controls/fields/choices';
import { Form, type FormValues } from '../../controls/fields/form';
import { TextField } from '../../controls/fields/text-field';
import { Toggle } from '../../controls/fields/toggles';
import type { ListeningLinkSettingsInput, OwnLinkFragment } from '../../generated/graphql';
import { formatDate } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { ownerTexts } from './owner-texts';

const DAY_CHOICES = [1, LINK_LIMITS.mostVisitorDays, LINK_LIMITS.usualDays, 90, LINK_LIMITS.mostDays];
const UNCHANGED = 0;

interface LinkFormProps {
  /** Left out for a new link. */
  link?: OwnLinkFragment;
  title: string;
  /** It shares a ZIP alone. */
  needsDownload?: boolean;
  onSend: (settings: ListeningLinkSettingsInput) => Promise<unknown>;
  children?: ReactNode;
}

export function LinkForm({ link, title, needsDownload, onSend, children }: LinkFormProps): ReactNode {
  const t = useTexts(ownerTexts);
  const { user } = useViewer();
  const mostDays = LINK_LIMITS[user ? 'mostDays' : 'mostVisitorDays'];
  const [days, setDays] = useState<number>(link ? UNCHANGED : Math.min(mostDays, LINK_LIMITS.usualDays));
  const [hasPassword, setHasPassword] = useState(link?.hasPassword ?? false);
  const [allowsDownload, setAllowsDownload] = useState(link?.allowsDownload ?? needsDownload ?? false);
  const choices = [
    ...(link ? [{ value: UNCHANGED, label: t('keepExpiry', { date: formatDate(link.expiresAt) }) }] : []),
    ...DAY_CHOICES.filter((count) => count <= mostDays).map((count) => ({
      value: count,
      label: t(link ? 'fromNow' : 'dayCount', { count }),
    })),
  ];

  async function send({ title, password = '' }: FormValues): Promise<void> {
    const keepsPassword = hasPassword === (link?.hasPassword ?? false) && !password;
    const bound = LINK_LIMITS.leastPasswordLength;
    if (hasPassword && !keepsPassword && password.trim().length < bound)
      throw new CodedError('BAD_INPUT', { field: 'linkPassword', rule: 'min.string', bound });
    await onSend({ title, allowsDownload, days: days || undefined, password: keepsPassword ? undefined : password });
  }
  return (
    <Form draft={null} onSend={send}>
      {(isSending) => (
        <>
          <TextField label={t('linkTitle')} name="title" defaultValue={title} autoComplete="off" />
          {children}
          <SelectField
            label={t('days')}
            hint={user ? undefined : t('visitorDays', { count: LINK_LIMITS.mostDays })}
            options={choices}
            value={days}
            onChange={setDays}
          />
          <Stack gap="3" py="1">
            <Toggle
              label={t('allowsDownload')}
              isOn={allowsDownload}
              isDisabled={needsDownload}
              onChange={setAllowsDownload}
            />
            {allowsDownload && !needsDownload && <Text fontSize="xs" color="fg.muted" children={t('downloadHint')} />}
            <Toggle label={t('needsPassword')} isOn={hasPassword} onChange={setHasPassword} />
          </Stack>
          {hasPassword && (
            <TextField
              label={t('password')}
              hint={
                link?.hasPassword ? t('keepPassword') : t('passwordHint', { count: LINK_LIMITS.leastPasswordLength })
              }
              name="password"
              autoComplete="off"
              autoCapitalize="none"
            />
          )}
          <Button type="submit" loading={isSending}>
            {t(link ? 'save' : 'create')}
          </Button>
        </>
      )}
    </Form>
  );
}
