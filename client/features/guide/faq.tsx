import { Accordion, Button, HStack, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Panel } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import type { Catalog } from '../plans/billing';
import { offeredBy } from './prose';
import { texts } from './texts';
import { TOPICS } from './topics';

export function Faq({ catalog }: { catalog: Catalog }): ReactNode {
  const t = useTexts(texts);
  return (
    <>
      {TOPICS.filter(({ faq }) => faq.length > 0).map(({ guide, faq }) => (
        <Panel key={guide.id} title={guide.heading(catalog)} gap="1" pb="2!">
          <Accordion.Root multiple>
            {offeredBy(catalog, faq).map(({ id, heading, body }) => (
              <Accordion.Item key={id} value={id} _last={{ borderBottomWidth: '0' }}>
                <Accordion.ItemTrigger py="3.5" cursor="pointer" fontWeight="normal" _open={{ fontWeight: 'semibold' }}>
                  <Span flex="1">{heading(catalog)}</Span>
                  <Accordion.ItemIndicator />
                </Accordion.ItemTrigger>
                <Accordion.ItemContent>
                  {body.map((sentence, index) => (
                    <Text key={index} pb="4" maxWidth="3xl" color="fg.muted" lineHeight="1.8">
                      {sentence(catalog)}
                    </Text>
                  ))}
                </Accordion.ItemContent>
              </Accordion.Item>
            ))}
          </Accordion.Root>
        </Panel>
      ))}
      <HStack justify="center" gap="4" mt="4">
        <Text color="fg.muted">{t('unanswered')}</Text>
        <Button asChild size="sm">
          <Link to="/mypage/tickets">{t('ask')}</Link>
        </Button>
      </HStack>
    </>
  );
}
