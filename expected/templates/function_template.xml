<case title="Each instance of a function template has its own types and values">
  <stop at="halved" thread="3">
    <value of="low">
      <on hit="1" is="44"/>
      <on hit="2" is="44.5"/>
      <on hit="3" is="-10000000000"/>
    </value>
    <value of="half">
      <on hit="1" is="7"/>
      <on hit="2" is="1.25"/>
      <on hit="3" is="5000000044"/>
    </value>
    <type of="half" is="int"/>
    <backtrace>
      <frame function="midpoint&lt;int>" at="halved"/>
      <frame function="bisect"/>
    </backtrace>
  </stop>
  <stop at="halved" thread="3" hit="2">
    <type of="half" is="double"/>
    <backtrace>
      <frame function="midpoint&lt;double>" at="halved"/>
      <frame function="bisect"/>
    </backtrace>
  </stop>
  <breakpoint at="halved" hits="3"/>
  <output is="status=0"/>
  <output is="result=-113"/>
</case>
