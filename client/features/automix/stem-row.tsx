import { Badge, Box, Button, CloseButton, Flex, Text } from '@chakra-ui/react';
import { type ReactNode, useMemo } from 'react';
import { type Role, ROLE_IDS } from '../../../audio/core/automix/roles';
import { describeError } from '../../api/errors';
import { Select } from '../../controls/fields/choices';
import { ProgressBar } from '../../controls/progress-bar';
import { Waveform } from '../../controls/graphics/waveform';
import { useTexts } from '../../i18n/texts';
import { texts as uploadTexts } from '../upload/texts';
import { texts } from './texts';
import type { Stems, StemSlot } from './use-stems';

/** The warnings that say that part of the file is not in the mix. */
const LOSSES = ['INCOMPLETE', 'SEVERAL_TRACKS', 'FORMAT_CHANGES'] as const;

function Body({ slot: { name, share, audio, error } }: { slot: StemSlot }): ReactNode {
  const t = useTexts(texts);
  // The square root keeps a quiet stem readable.
  const peaks = useMemo(() => audio?.outline.map(Math.sqrt), [audio]);
  if (error) return <Text role="alert" fontSize="sm" color="fg.error" children={describeError(error)} />;
  if (audio?.integratedLufs === null) return <Text fontSize="sm" color="fg.muted" children={t('silent')} />;
  if (audio) return <Waveform peaks={peaks!} heightPx={32} />;
  return <ProgressBar label={name} percent={share < 1 ? 100 * share : null} />;
}

export function RoleSelect({
  name,
  ...choice
}: {
  name: string;
  value: Role;
  onChange: (role: Role) => void;
}): ReactNode {
  const t = useTexts(texts);
  const options = ROLE_IDS.map((value) => ({ value, label: t(`role.${value}`) }));
  return <Select size="sm" width="40" label={t('roleOf', { name })} options={options} {...choice} />;
}

export function StemRow({ slot, stems }: { slot: StemSlot; stems: Stems }): ReactNode {
  const t = useTexts(texts);
  const { key, name, role, audio } = slot;
  return (
    <Flex as="li" align="center" gapX="3" gapY="1" wrap="wrap" py="2" borderBottomWidth="1px">
      <Text
        flex={{ base: '1 0 calc(100% - 3rem)', md: '0 0 12rem' }}
        minWidth="0"
        fontSize="sm"
        fontWeight="medium"
        truncate
        title={name}
      >
        {name}
      </Text>
      <CloseButton
        size="xs"
        order={{ md: 1 }}
        colorPalette="gray"
        aria-label={t('remove', { name })}
        onClick={() => stems.remove(key)}
      />
      <Box flex="1 1 4rem" minWidth="0">
        <Body slot={slot} />
        {slot.isSide && <Badge me="1">{t('joinedSides')}</Badge>}
        {LOSSES.filter((warning) => audio?.warnings.includes(warning)).map((warning) => (
          <Badge key={warning} me="1" colorPalette="orange">
            {uploadTexts.t(`warning.${warning}`)}
          </Badge>
        ))}
      </Box>
      {audio?.integratedLufs != null && (
        <RoleSelect name={name} value={role!} onChange={(value) => stems.setRole(key, value)} />
      )}
      {Boolean(slot.error) && !slot.isGone && (
        <Button
          size="xs"
          variant="outline"
          colorPalette="gray"
          onClick={() => stems.retry(key)}
          children={t('retry')}
        />
      )}
    </Flex>
  );
}
