import { graphql } from '../../generated';

export const OWN_PRESETS = graphql(`
  query OwnPresets($page: PageInput!) {
    myPresets(page: $page) {
      total
      items {
        ...HubPreset
      }
    }
  }
`);
