import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PlanRestriction } from '../../api/errors';
import { Modal } from '../../controls/modal';
import { Facts } from '../../controls/rows';
import { useTexts } from '../../i18n/texts';
import { featureName, planName, texts } from './texts';

interface UpgradeDialogProps {
  restriction: PlanRestriction;
  onClose: () => void;
}

/** `reportError` opens it for PLAN_REQUIRED. */
export default function UpgradeDialog({ restriction, onClose }: UpgradeDialogProps): ReactNode {
  const t = useTexts(texts);
  const { current_plan = 'free', required_plan = 'basic', feature } = restriction;

  const [decline, accept] =
    feature === 'DAW_PROJECT' ? (['later', 'viewPlans'] as const) : (['close', 'upgrade'] as const);
  const footer = (
    <>
      <Button variant="outline" colorPalette="gray" onClick={onClose}>
        {t(decline)}
      </Button>
      <Button asChild onClick={onClose}>
        <Link to="/plan">{t(accept)}</Link>
      </Button>
    </>
  );
  return (
    <Modal isOpen onClose={onClose} title={t('upgradeNeeded')} footer={footer}>
      <Text color="fg.muted">{t('upgradeLead')}</Text>
      <Facts
        my="4"
        p="4"
        bg="bg.muted"
        borderRadius="l2"
        facts={[
          [t('currentPlan'), planName(current_plan)],
          [t('requiredPlan'), planName(required_plan)],
          [t('feature'), feature && featureName(feature)],
        ]}
      />
    </Modal>
  );
}
