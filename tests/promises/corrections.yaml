# Recorded results that were wrong, by release and path. The record stays as it is, and these fields are not held to it.
1.0.0:
  /v1/quest/trade:
    fields: [changes]
    reason: A weapon or a piece of armor that was paid for appeared nowhere on the sheet. It is now among `stowed`.
