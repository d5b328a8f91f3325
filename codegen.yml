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
        Operations: import('../../audio/core/edits/operations').Operation[]
        Upload: File
silent: true
