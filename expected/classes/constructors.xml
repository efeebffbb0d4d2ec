<case title="An object can be read while it is constructed and destroyed">
  <stop at="constructed" thread="3">
    <value of="from" is="44"/>
    <value of="length" is="30"/>
    <pointee of="this" is="{start = 44, end = 74}"/>
    <arguments is="this target from length"/>
    <backtrace>
      <frame function="Lease::Lease" at="constructed"/>
      <frame function="Lease::Lease"/>
      <frame function="rent" at="declared"/>
    </backtrace>
  </stop>
  <stop at="destroyed" thread="3">
    <value of="this->end">
      <on thread="3" is="574"/>
      <on thread="31" is="602"/>
    </value>
    <pointee of="this->slot" is="74"/>
    <backtrace>
      <frame function="Lease::~Lease" at="destroyed"/>
      <frame function="rent"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=645"/>
</case>
