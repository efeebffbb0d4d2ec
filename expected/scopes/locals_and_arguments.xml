<case title="Each frame lists its own parameters and locals, and no other frame's">
  <stop at="innermost" thread="3">
    <arguments is=""/>
    <locals is="own"/>
    <value of="own" is="63"/>
    <arguments frame="1" is="base step"/>
    <locals frame="1" is=""/>
    <value of="base" frame="1" is="44"/>
    <value of="step" frame="1" is="9"/>
    <arguments frame="2" is="out seed"/>
    <locals frame="2" is="lane before after"/>
    <value of="before" frame="2" is="44"/>
    <backtrace>
      <frame function="no_parameters" at="innermost"/>
      <frame function="no_locals" at="middle"/>
      <frame function="list" at="outermost"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=264"/>
</case>
