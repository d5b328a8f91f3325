import type { CatalogQuery } from '../generated/graphql';
import { texts } from './texts';

const FACTS = ['name', 'representative', 'registrationNumber', 'address', 'email', 'phone'] as const;

/** One line for each fact that the operator has set. */
export const companyLines = (company: CatalogQuery['catalog']['company']): string[] =>
  FACTS.flatMap((fact) => (company[fact] ? texts.t(`company.${fact}`, { value: company[fact] }) : []));
