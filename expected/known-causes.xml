<!-- How the known faults show in generated programs. docs/exploring.md describes this file. -->
<causes>
  <cause fault="enum-class-names" of="value" outcome="wrong" traits="enum-class" shows="_ZN"/>
  <cause fault="base-class-members" of="value" outcome="missing" traits="derived" shows="__b_"/>
  <cause fault="char16-type" of="type" outcome="wrong" traits="char16_t"/>
  <cause fault="char16-type" of="type" outcome="wrong" traits="char32_t"/>
  <cause fault="char16-type" of="type" outcome="wrong" traits="wchar_t"/>
  <cause fault="predicate-bools" of="value" outcome="missing" traits="bool in-register"/>
  <cause fault="aliased-local-undescribed" of="value" outcome="missing" traits="address-taken"/>
  <cause fault="live-local-optimized-out" of="value" outcome="unavailable" traits="in-register"/>
  <cause fault="live-local-optimized-out" of="value" outcome="unavailable" traits="capture"/>
  <cause fault="live-local-optimized-out" of="value" outcome="unavailable" traits="member"/>
  <cause fault="lambda-captures" of="value" outcome="unreadable" traits="capture dead"/>
  <cause fault="reference-parameter" of="value" outcome="unreadable" traits="reference"/>
  <cause fault="caller-registers" of="value" outcome="wrong" traits="far-caller in-register"/>
  <cause fault="caller-registers" of="value" outcome="unreadable" traits="far-caller in-register"/>
  <cause fault="caller-registers" of="value" outcome="unreadable" traits="far-caller capture"/>
  <cause fault="caller-registers" of="value" outcome="unreadable" traits="far-caller member"/>
  <cause fault="rdc-local-memory" of="value" outcome="wrong" traits="rdc in-memory"/>
  <cause fault="rdc-local-memory" of="value" outcome="unreadable" traits="rdc in-memory"/>
  <cause fault="rdc-static-kernel-name" of="frames" outcome="wrong" traits="rdc static-function" shows="_Z"/>
</causes>
