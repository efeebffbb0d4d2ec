<!-- docs/known-faults.md describes this file. -->
<known-faults>
</known-faults>
