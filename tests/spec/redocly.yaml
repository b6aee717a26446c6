extends: [recommended-strict]
rules:
  # The project has no licence to name.
  info-license: off
  info-license-strict: off
  # Each operation has a default reply, which lists the refusals that all of them share.
  operation-4xx-response: off
  no-invalid-schema-examples: error
  no-invalid-parameter-examples: error
