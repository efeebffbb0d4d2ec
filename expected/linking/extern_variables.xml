<case title="Extern device variables can be read from another file">
  <build flags="-rdc=true">
    <source file="extern_variables/tariff.cu"/>
  </build>
  <stop at="charged" thread="3">
    <value of="tariff" is="{base = 250, rate = 1.5}"/>
    <type of="tariff" is="Tariff"/>
    <value of="surcharge" is="41"/>
    <value of="bands" is="{12, 24, 36, 48}"/>
    <value of="band" is="48"/>
    <value of="price">
      <on thread="0" is="268"/>
      <on thread="3" is="322"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=411"/>
</case>
