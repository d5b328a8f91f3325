schema: schema.graphql
documents:
  - client/**/*.{ts,tsx}
  - '!client/generated/**'
generates:
  client/generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      enumsAsTypes: true
      useTypeImports: true
      scalars:
        DateTime: string
        DateTimeISO: string
        FxChain: import('../../audio/core/effects/parameters').ChainItem[]
        JSON: unknown
        JSONObject: Record<string, unknown>
        Upload: File
silent: true
