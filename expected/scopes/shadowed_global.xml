<case title="A parameter or a local hides a file-scope variable, which :: still reaches">
  <stop at="hidden" thread="3">
    <value of="level" is="41"/>
    <value of="::level" is="900"/>
    <value of="limit">
      <on thread="3" is="44"/>
      <on thread="31" is="72"/>
    </value>
    <value of="::limit" is="7000"/>
    <type of="limit" is="short"/>
    <type of="::limit" is="int"/>
  </stop>
  <stop at="plain" thread="3">
    <value of="level" is="900"/>
    <value of="limit" is="7000"/>
    <value of="extra" is="85"/>
  </stop>
  <output is="status=0"/>
  <output is="result=15970"/>
</case>
